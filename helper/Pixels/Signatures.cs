using System;
using System.Drawing;
using System.Linq;

namespace DshComputer
{
    /// <summary>
    /// A region as a thumbnail, in base64: columns, rows, mean red, green and blue, contrast, then each cell's
    /// brightness. src/view/signature.ts compares them.
    /// </summary>
    internal static class Signatures
    {
        private const int Header = 6;

        /// <summary>Enough for one changed character in a list row to show.</summary>
        private const int MaxCells = 384;

        public static SignaturesResult Of(Frame frame, Box[] regions)
        {
            if (regions == null || regions.Contains(null)) throw new HelperException(ErrorCode.InvalidArgument, "regions: give a list of boxes");
            return new SignaturesResult { signatures = regions.Select(region => Of(frame, region.ToRectangle())).ToArray() };
        }

        private static string Of(Frame frame, Rectangle area)
        {
            if (area.Width <= 0 || area.Height <= 0 || Rectangle.Intersect(frame.Bounds, area) != area) return "";
            double side = Math.Max(3, Math.Sqrt((double)area.Width * area.Height / MaxCells));
            int columns = Cells(area.Width, side), rows = Cells(area.Height, side);
            int[] pixels = frame.Pixels(area);
            var sums = new long[columns * rows];
            var counts = new int[sums.Length];
            for (int index = 0; index < pixels.Length; index++)
            {
                int cell = (index / area.Width * rows / area.Height * columns) + (index % area.Width * columns / area.Width);
                sums[cell] += Rgb.Brightness(pixels[index]);
                counts[cell]++;
            }

            var bytes = new byte[Header + sums.Length];
            bytes[0] = (byte)columns;
            bytes[1] = (byte)rows;
            bytes[2] = (byte)pixels.Average(pixel => pixel >> 16);
            bytes[3] = (byte)pixels.Average(pixel => (pixel >> 8) & 255);
            bytes[4] = (byte)pixels.Average(pixel => pixel & 255);
            bytes[5] = (byte)pixels.Max(pixel => Rgb.Distance(pixel, pixels[0]));
            for (int cell = 0; cell < sums.Length; cell++) bytes[Header + cell] = (byte)(sums[cell] / counts[cell]);
            return Convert.ToBase64String(bytes);
        }

        private static int Cells(int length, double side)
        {
            return Math.Max(1, Math.Min(255, (int)(length / side)));
        }
    }
}
