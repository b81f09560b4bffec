using System;
using System.Collections.Generic;
using System.Drawing;
using System.Linq;

namespace DshComputer
{
    /// <summary>Takes glances, and tells where one differs from an earlier one. It keeps that one and the latest.</summary>
    internal static class Repaints
    {
        private const int TilePixels = 32;
        private const int MaxBoxes = 200;
        private static readonly object Gate = new object();
        private static Dictionary<string, ScreenPixels> kept = new Dictionary<string, ScreenPixels>();
        private static int[] spare;

        /// <param name="since">The hash of the earlier glance. Empty only keeps this one, and null not even that.</param>
        public static Glance Take(Rectangle area, Rectangle caret, string since)
        {
            lock (Gate)
            {
                ScreenPixels earlier = null, now = ScreenPixels.Copy(area, spare);
                // Its blinking is no change.
                now.Blank(caret);
                var glance = new Glance { hash = now.Hash() };
                spare = now.Values;
                if (since == null) return glance;
                if (kept.TryGetValue(since, out earlier) && earlier.Area == area) glance.changed = Differences(earlier.Values, now.Values, area);
                Dictionary<string, ScreenPixels> before = kept;
                kept = before.Where(entry => entry.Key == since).ToDictionary(entry => entry.Key, entry => entry.Value);
                kept[glance.hash] = now;
                spare = before.Values.Except(kept.Values).Select(pixels => pixels.Values).FirstOrDefault();
                return glance;
            }
        }

        /// <summary>Boxes that hold all the changed pixels. Null if they are many.</summary>
        private static List<Box> Differences(int[] before, int[] after, Rectangle area)
        {
            var tiles = new Dictionary<Point, Rectangle>();
            for (int index = 0; index < after.Length; index++)
            {
                if (before[index] == after[index] || ScreenPixels.AreAlike(before[index], after[index])) continue;
                int x, y = Math.DivRem(index, area.Width, out x);
                var tile = new Point(x / TilePixels, y / TilePixels);
                Rectangle box, pixel = new Rectangle(area.X + x, area.Y + y, 1, 1);
                tiles[tile] = tiles.TryGetValue(tile, out box) ? Rectangle.Union(box, pixel) : pixel;
                if (tiles.Count > MaxBoxes) return null;
            }
            return tiles.Values.Select(Box.Of).ToList();
        }
    }
}
