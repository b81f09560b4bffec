using System;
using System.Collections.Generic;
using System.Drawing;
using System.Linq;

namespace DshComputer
{
    /// <summary>Erases the small furniture of controls, which OCR would join to the word beside it.</summary>
    internal static class Clutter
    {
        private const int MinTickBox = 8, MaxTickBox = 17, TickBoxBorder = 2, SamePage = 5;
        private const int MinIcon = 12, MaxIcon = 24, StrongColour = 100;
        private const int MinDotsAcross = 7, MinDotsDown = 5;

        /// <summary>A check box is a small square face that has another colour than the page, unlike the inside of a letter.</summary>
        public static bool IsTickBox(Patch patch, int[] pixels, Size size)
        {
            Rectangle box = patch.Bounds;
            if (box.Width != box.Height || box.Width < MinTickBox || box.Width > MaxTickBox || box.X <= TickBoxBorder) return false;
            int page = pixels[(box.Y * size.Width) + box.X - TickBoxBorder - 1], rim = 0, pageInside = 0;
            for (int member = 0; member < patch.Count; member++)
            {
                int x = patch[member] % size.Width, y = patch[member] / size.Width;
                if (x == box.Left || x == box.Right - 1 || y == box.Top || y == box.Bottom - 1) rim++;
            }
            for (int y = box.Top; y < box.Bottom; y++)
            {
                for (int x = box.Left; x < box.Right; x++) pageInside += Rgb.Distance(pixels[(y * size.Width) + x], page) <= SamePage ? 1 : 0;
            }
            return rim == 4 * (box.Width - 1) && pageInside == 0;
        }

        public static void EraseTickBoxes(byte[] ink, Size size, IEnumerable<Rectangle> faces)
        {
            foreach (Rectangle face in faces)
            {
                Rectangle box = Rectangle.Intersect(Rectangle.Inflate(face, TickBoxBorder, TickBoxBorder), new Rectangle(Point.Empty, size));
                for (int y = box.Top; y < box.Bottom; y++) Array.Clear(ink, (y * size.Width) + box.X, box.Width);
            }
        }

        /// <summary>A small picture that is filled with one strong colour, perhaps dithered, inside a grey or black outline.</summary>
        public static bool IsColouredIcon(Patch patch, int[] pixels, byte[] ink)
        {
            Rectangle box = patch.Bounds;
            if (box.Height < MinIcon || box.Height > MaxIcon || box.Width < MinIcon || box.Width > 2 * box.Height) return false;
            List<int> members = Enumerable.Range(0, patch.Count).Select(member => patch[member]).ToList();
            int outline = members.Count(index => ink[index] >= StrongColour && Rgb.Chroma(pixels[index]) <= SamePage);
            int filling = members.Select(index => pixels[index]).Where(colour => Rgb.Chroma(colour) >= StrongColour)
                .GroupBy(colour => colour).Select(same => same.Count()).DefaultIfEmpty().Max();
            return outline >= box.Width && filling >= 0.15 * box.Width * box.Height;
        }

        /// <summary>Focus rectangles, and the lines of a tree view.</summary>
        public static void EraseDottedLines(byte[] ink, bool[] marked, int width)
        {
            var dots = new HashSet<int>(Enumerable.Range(width, Math.Max(0, ink.Length - (2 * width)))
                .Where(index => marked[index] && !marked[index - 1] && !marked[index + 1] && !marked[index - width] && !marked[index + width]));
            foreach (int index in Chains(dots, 2, MinDotsAcross).Concat(Chains(dots, 2 * width, MinDotsDown)))
            {
                ink[index] = 0;
                marked[index] = false;
            }
        }

        private static IEnumerable<int> Chains(HashSet<int> dots, int step, int least)
        {
            return dots.Where(dot => !dots.Contains(dot - step))
                .Select(first => Enumerable.Range(0, dots.Count).Select(count => first + (count * step)).TakeWhile(dots.Contains).ToList())
                .Where(chain => chain.Count >= least).SelectMany(chain => chain);
        }
    }
}
