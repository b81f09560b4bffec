using System;
using System.Drawing;
using System.Runtime.InteropServices;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Part of the screen as bare numbers, to compare and never to show. A Frame would copy each pixel three times more.</summary>
    internal sealed class ScreenPixels
    {
        private const int Colour = 0xFFFFFF;

        private ScreenPixels(Rectangle area, int[] values)
        {
            Area = area;
            Values = values;
        }

        public Rectangle Area { get; private set; }

        /// <summary>Row by row. The highest byte of each means nothing.</summary>
        public int[] Values { get; private set; }

        /// <param name="spare">An array that is done with, or null.</param>
        public static ScreenPixels Copy(Rectangle area, int[] spare)
        {
            const int OnePlaneOf32Bits = 1 | (32 << 16);
            // BITMAPINFOHEADER, whose negative height puts the top row first.
            int[] header = { 40, area.Width, -area.Height, OnePlaneOf32Bits, 0, 0, 0, 0, 0, 0 };
            int[] values = spare != null && spare.Length == area.Width * area.Height ? spare : new int[area.Width * area.Height];
            IntPtr bits, screen = User32.GetDC(IntPtr.Zero), memory = Gdi32.CreateCompatibleDC(screen);
            IntPtr bitmap = Gdi32.CreateDIBSection(screen, header, 0, out bits, IntPtr.Zero, 0);
            try
            {
                bool copied = bitmap != IntPtr.Zero && Gdi32.SelectObject(memory, bitmap) != IntPtr.Zero && GdiCapture.Blit(screen, area, memory);
                if (!copied) throw new HelperException(ErrorCode.ScreenshotUnavailable, "Windows refused to copy the screen");
                Marshal.Copy(bits, values, 0, values.Length);
                return new ScreenPixels(area, values);
            }
            finally
            {
                Gdi32.DeleteDC(memory);
                Gdi32.DeleteObject(bitmap);
                User32.ReleaseDC(IntPtr.Zero, screen);
            }
        }

        public static bool AreAlike(int pixel, int other)
        {
            return ((pixel ^ other) & Colour) == 0;
        }

        public void Blank(Rectangle part)
        {
            part.Intersect(Area);
            for (int y = part.Top; y < part.Bottom; y++) Array.Clear(Values, ((y - Area.Y) * Area.Width) + part.X - Area.X, part.Width);
        }

        /// <summary>FNV-1a, a pixel at a time.</summary>
        public string Hash()
        {
            ulong hash = 14695981039346656037;
            foreach (int pixel in Values) hash = unchecked((hash ^ (uint)(pixel & Colour)) * 1099511628211);
            return hash.ToString("x", null);
        }
    }
}
