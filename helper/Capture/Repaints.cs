using System;
using System.Collections.Generic;
using System.Drawing;

namespace DshComputer
{
    /// <summary>Tells where a glance differs from an earlier one. It keeps that one and the latest.</summary>
    internal static class Repaints
    {
        private const int TilePixels = 32;
        private const int MaxBoxes = 200;
        private static readonly object Gate = new object();
        private static Dictionary<string, Tuple<Rectangle, int[]>> kept = new Dictionary<string, Tuple<Rectangle, int[]>>();

        /// <summary>Boxes that hold all the changed pixels. Null if they are many, or the earlier glance is not known.</summary>
        public static List<Box> Since(string earlierHash, Frame frame, string hash)
        {
            lock (Gate)
            {
                Tuple<Rectangle, int[]> earlier, now;
                kept.TryGetValue(earlierHash, out earlier);
                if (!kept.TryGetValue(hash, out now) || now.Item1 != frame.Bounds) now = Tuple.Create(frame.Bounds, frame.Pixels(frame.Bounds));
                kept = new Dictionary<string, Tuple<Rectangle, int[]>>();
                kept[earlierHash] = earlier;
                kept[hash] = now;
                return earlier != null && earlier.Item1 == frame.Bounds ? Differences(earlier.Item2, now.Item2, frame.Bounds) : null;
            }
        }

        private static List<Box> Differences(int[] before, int[] after, Rectangle area)
        {
            var tiles = new Dictionary<Point, Rectangle>();
            for (int index = 0; index < after.Length && tiles.Count <= MaxBoxes; index++)
            {
                if (before[index] == after[index]) continue;
                int x, y = Math.DivRem(index, area.Width, out x);
                var tile = new Point(x / TilePixels, y / TilePixels);
                Rectangle box, pixel = new Rectangle(area.X + x, area.Y + y, 1, 1);
                tiles[tile] = tiles.TryGetValue(tile, out box) ? Rectangle.Union(box, pixel) : pixel;
            }
            return tiles.Count > MaxBoxes ? null : new List<Rectangle>(tiles.Values).ConvertAll(Box.Of);
        }
    }
}
