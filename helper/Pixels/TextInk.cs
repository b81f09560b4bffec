using System;
using System.Collections.Generic;
using System.Drawing;
using System.Drawing.Imaging;
using System.Linq;
using System.Runtime.InteropServices;

namespace DshComputer
{
    /// <summary>Redraws a window as a printed page, dark on white, for an OCR engine that was made for paper.</summary>
    internal static class TextInk
    {
        private const double Gamma = 1.8;

        /// <summary>No stroke of a letter is as thick as this.</summary>
        private const int BackgroundSide = 12;
        private const int SameBackground = 24;

        /// <summary>Null for a photograph or a texture, which has too little plain background to measure ink against.</summary>
        public static Frame Extract(Frame frame, Rectangle area)
        {
            int[] pixels = frame.Pixels(area);
            var tickBoxes = new List<Rectangle>();
            int[] background = FindBackground(pixels, area.Size, tickBoxes);
            if (background.Count(surface => surface != 0) < 0.4 * pixels.Length) return null;
            var ink = new byte[pixels.Length];
            int[] spans = Enumerable.Repeat(int.MaxValue, pixels.Length).ToArray();
            for (int y = 0; y < area.Height; y++) Measure(pixels, background, y * area.Width, 1, area.Width, ink, spans);
            for (int x = 0; x < area.Width; x++) Measure(pixels, background, x, area.Width, area.Height, ink, spans);
            Clutter.EraseTickBoxes(ink, area.Size, tickBoxes);
            InkCleaner.Clean(ink, pixels, area.Size);

            for (int index = 0; index < pixels.Length; index++) pixels[index] = ~(ink[index] * 0x010101);
            var page = new Frame(area, frame.Method);
            BitmapData data = page.Bitmap.LockBits(page.Local(area), ImageLockMode.WriteOnly, page.Bitmap.PixelFormat);
            for (int y = 0; y < area.Height; y++) Marshal.Copy(pixels, y * area.Width, data.Scan0 + (y * data.Stride), area.Width);
            page.Bitmap.UnlockBits(data);
            return page;
        }

        /// <summary>Enlarging leaves a stroke of one pixel grey.</summary>
        public static void Thicken(Bitmap page)
        {
            int[] darker = Enumerable.Range(0, 256).Select(grey => ~((255 - (int)(255 * Math.Pow(grey / 255.0, Gamma))) * 0x010101)).ToArray();
            BitmapData data = page.LockBits(new Rectangle(Point.Empty, page.Size), ImageLockMode.ReadWrite, page.PixelFormat);
            var row = new int[page.Width];
            for (int y = 0; y < data.Height; y++)
            {
                Marshal.Copy(data.Scan0 + (y * data.Stride), row, 0, row.Length);
                for (int x = 0; x < row.Length; x++) row[x] = darker[row[x] & 255];
                Marshal.Copy(row, 0, data.Scan0 + (y * data.Stride), row.Length);
            }
            page.UnlockBits(data);
        }

        /// <summary>The highlight behind a short word: wider than a letter, with an unbroken top.</summary>
        private static bool IsSelection(Patch patch, int stride)
        {
            Rectangle box = patch.Bounds;
            return box.Width >= 1.3 * box.Height && patch.Count >= 0.55 * box.Width * box.Height
                && Enumerable.Range(0, patch.Count).Count(member => patch[member] / stride == box.Y) == box.Width;
        }

        /// <summary>For each pixel, a number for the plain surface that it is part of, or 0. Notes the check boxes on the way.</summary>
        private static int[] FindBackground(int[] pixels, Size size, List<Rectangle> tickBoxes)
        {
            var background = new int[pixels.Length];
            foreach (Patch patch in Patch.Surfaces(pixels, size))
            {
                Rectangle box = patch.Bounds;
                if (Clutter.IsTickBox(patch, pixels, size)) tickBoxes.Add(box);
                if (box.Width < BackgroundSide || box.Height < BackgroundSide) continue;
                bool wide = box.Width >= 2 * box.Height && patch.Count >= 0.5 * box.Width * box.Height;
                bool vast = patch.Count >= BackgroundSide * 2 * (box.Width + box.Height);
                if (!wide && !vast && !IsSelection(patch, size.Width) && box.Size != size && !(box.Height >= 20 && Silhouette.IsPlate(patch, size.Width))) continue;
                for (int member = 0; member < patch.Count; member++) background[patch[member]] = patch[0] + 1;
            }
            return background;
        }

        /// <summary>
        /// Walks one row or column. Text has the same background on both sides, and an edge has not. Of a pixel's
        /// row and column, the one that reaches background sooner decides.
        /// </summary>
        private static void Measure(int[] pixels, int[] background, int first, int step, int length, byte[] ink, int[] spans)
        {
            for (int start = 0, end; start < length; start = end + 1)
            {
                end = start;
                while (end < length && background[first + (end * step)] == 0) end++;
                if (end == start || end - start == length) continue;
                int from = first + ((start > 0 ? start - 1 : end) * step), to = first + ((end < length ? end : start - 1) * step);
                int before = pixels[from];

                // A shaded button is one surface, however much its colour changes behind a letter.
                bool edge = background[from] != background[to] && Rgb.Distance(before, pixels[to]) > SameBackground;
                for (int index = first + (start * step); index < first + (end * step); index += step)
                {
                    if (end - start >= spans[index]) continue;
                    spans[index] = end - start;
                    ink[index] = edge ? (byte)0 : Math.Min(Contrast(pixels[index], before), Contrast(pixels[index], pixels[to]));
                }
            }
        }

        /// <summary>By brightness, which evens out ClearType's fringes, unless the colours differ mostly in hue.</summary>
        private static byte Contrast(int colour, int background)
        {
            return (byte)Math.Max(Math.Abs(Rgb.Brightness(colour) - Rgb.Brightness(background)), Rgb.Distance(colour, background) / 2);
        }
    }
}
