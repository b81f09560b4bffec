using System;
using System.Drawing;
using System.Linq;

namespace DshComputer
{
    /// <summary>Judges a surface by its outer edge, whatever is written on it.</summary>
    internal static class Silhouette
    {
        /// <summary>Whether it is a rectangle, perhaps rounded, or a disc, and more than a mere outline.</summary>
        public static bool IsPlate(Patch patch, int stride)
        {
            Rectangle box = patch.Bounds;
            if (patch.Count < 0.4 * box.Width * box.Height) return false;
            int[] left = Filled(box.Height), right = Filled(box.Height), top = Filled(box.Width), bottom = Filled(box.Width);
            for (int member = 0; member < patch.Count; member++)
            {
                int x = (patch[member] % stride) - box.X, y = (patch[member] / stride) - box.Y;
                left[y] = Math.Min(left[y], x);
                right[y] = Math.Min(right[y], box.Width - 1 - x);
                top[x] = Math.Min(top[x], y);
                bottom[x] = Math.Min(bottom[x], box.Height - 1 - y);
            }

            // A disc leaves 21% of its square empty.
            return left.Sum() + right.Sum() <= 0.27 * box.Width * box.Height && new[] { left, right, top, bottom }.All(IsEven);
        }

        /// <summary>A strip that is straight below and at its right end. A caret or a selection may have bitten into the rest.</summary>
        public static bool IsFieldInUse(Patch patch, int stride)
        {
            const int MaxHeight = 48;
            Rectangle box = patch.Bounds;
            if (box.Height > MaxHeight || box.Width < 4 * box.Height || patch.Count < 0.25 * box.Width * box.Height) return false;
            int atRight = 0, atBottom = 0;
            for (int member = 0; member < patch.Count; member++)
            {
                if (patch[member] % stride == box.Right - 1) atRight++;
                if (patch[member] / stride == box.Bottom - 1) atBottom++;
            }
            return atRight == box.Height && atBottom == box.Width;
        }

        private static int[] Filled(int length)
        {
            return Enumerable.Repeat(int.MaxValue, length).ToArray();
        }

        /// <summary>Whether one side, as depths from the bounding box, is symmetric and has no dents.</summary>
        private static bool IsEven(int[] depths)
        {
            int faults = 0, least = int.MaxValue;
            for (int i = 0; i < (depths.Length + 1) / 2; i++)
            {
                least = Math.Min(least, depths[i]);
                if (depths[i] > least + 1 || Math.Abs(depths[i] - depths[depths.Length - 1 - i]) > 2) faults++;
            }
            return faults <= depths.Length / 16;
        }
    }
}
