using System;
using System.Collections.Generic;
using System.Drawing;

namespace DshComputer
{
    /// <summary>Erases frames, rules and solid icons, which OCR would read as letters, and darkens pale text.</summary>
    internal static class InkCleaner
    {
        private const int Faint = 24;

        /// <summary>A rule is longer than this, and longer for its thickness than a stroke of any letter.</summary>
        private const int MinRule = 26, RuleSlenderness = 16;

        /// <summary>A hairline this tall is no stroke of a letter, but a caret or the side of a focus rectangle.</summary>
        private const int MinHairline = 17;

        private const int MinLetterWidth = 3, MinLetterHeight = 6;
        private const int MinIcon = 12, MinIconCore = 5, SpeckPixels = 4, SpeckReach = 8;

        public static void Clean(byte[] ink, int[] pixels, Size size)
        {
            bool[] marked = Array.ConvertAll(ink, amount => amount > Faint);
            Clutter.EraseDottedLines(ink, marked, size.Width);
            byte[] across = Runs(marked, size.Height, size.Width, size.Width, 1), down = Runs(marked, size.Width, 1, size.Height, size.Width);
            byte[] squares = SolidSquares(ink, size.Width);
            var frames = new Dictionary<int, Rectangle>();
            foreach (Patch patch in Patch.Islands(size, index => marked[index]))
            {
                int ruled = 0, core = 0, darkest = 0, dark = 0;
                for (int member = 0; member < patch.Count; member++)
                {
                    int index = patch[member], length = Math.Max(across[index], down[index]);
                    darkest = Math.Max(darkest, ink[index]);
                    core = Math.Max(core, squares[index]);
                    if (ink[index] >= 64) dark++;
                    int x = index % size.Width;
                    bool isSide = down[index] >= MinHairline && across[index] == 1 && (x == patch.Bounds.Left || x == patch.Bounds.Right - 1);
                    if (!isSide && (length < MinRule || length < RuleSlenderness * Math.Min(across[index], down[index]))) continue;
                    ruled++;
                    ink[index] = 0;
                }

                // What is left of a frame is its corners; what is left of underlined text is the text.
                bool isFrame = ruled >= 0.7 * patch.Count;
                bool erase = !isFrame && (IsIcon(patch.Bounds.Size, core, dark) || Clutter.IsColouredIcon(patch, pixels, ink) || IsSpeck(patch, marked, size));
                int full = Math.Max(darkest, 96);
                for (int member = 0; member < patch.Count; member++)
                {
                    int index = patch[member];
                    ink[index] = erase ? (byte)0 : (byte)(ink[index] * 255 / full);
                    if (isFrame && ink[index] > 0) frames[index] = patch.Bounds;
                }
            }
            EraseCorners(ink, size, frames);
        }

        /// <summary>A letter that touches the side of a frame stays. Given, for each pixel that is left of a frame, is that frame.</summary>
        private static void EraseCorners(byte[] ink, Size size, Dictionary<int, Rectangle> frames)
        {
            var left = new bool[ink.Length];
            foreach (int index in frames.Keys) left[index] = true;
            foreach (Patch rest in Patch.Islands(size, index => left[index]))
            {
                Rectangle box = rest.Bounds, frame = frames[rest[0]];
                bool isLetter = box.Width >= MinLetterWidth && box.Height >= MinLetterHeight && box.Height < MinRule
                    && box.Top > frame.Top + 1 && box.Bottom < frame.Bottom - 1;
                for (int member = 0; member < rest.Count && !isLetter; member++) ink[rest[member]] = 0;
            }
        }

        /// <summary>Thicker in the middle than the boldest letter, or without any gaps.</summary>
        private static bool IsIcon(Size size, int core, int dark)
        {
            if (size.Width < MinIcon || size.Height < MinIcon) return false;
            return core >= Math.Max(MinIconCore, 0.3 * size.Height) || dark >= 0.9 * size.Width * size.Height;
        }

        /// <summary>A dot of punctuation has a letter near it.</summary>
        private static bool IsSpeck(Patch patch, bool[] marked, Size size)
        {
            if (patch.Count > SpeckPixels) return false;
            Rectangle near = Rectangle.Intersect(Rectangle.Inflate(patch.Bounds, SpeckReach, SpeckReach), new Rectangle(Point.Empty, size));
            int count = 0;
            for (int y = near.Top; y < near.Bottom && count <= patch.Count; y++)
            {
                for (int x = near.Left; x < near.Right; x++) count += marked[(y * size.Width) + x] ? 1 : 0;
            }
            return count <= patch.Count;
        }

        /// <summary>For each pixel, the side of the largest square of even ink that ends there.</summary>
        private static byte[] SolidSquares(byte[] ink, int width)
        {
            var sides = new byte[ink.Length];
            for (int index = width + 1; index < ink.Length; index++)
            {
                if (ink[index] <= Faint) continue;
                bool even = index % width > 0 && Math.Abs(ink[index] - ink[index - 1]) <= Faint && Math.Abs(ink[index] - ink[index - width]) <= Faint;
                sides[index] = (byte)(even ? Math.Min(255, 1 + Math.Min(sides[index - width - 1], Math.Min(sides[index - 1], sides[index - width]))) : 1);
            }
            return sides;
        }

        /// <summary>For each marked pixel, the length of the straight run that it lies in.</summary>
        private static byte[] Runs(bool[] marked, int lines, int lineStep, int length, int step)
        {
            var runs = new byte[marked.Length];
            for (int first = 0; first < lines * lineStep; first += lineStep)
            {
                for (int start = 0, end; start < length; start = end + 1)
                {
                    end = start;
                    while (end < length && marked[first + (end * step)]) end++;
                    for (int at = start; at < end; at++) runs[first + (at * step)] = (byte)Math.Min(255, end - start);
                }
            }
            return runs;
        }
    }
}
