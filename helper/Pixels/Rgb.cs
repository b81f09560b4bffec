using System;

namespace DshComputer
{
    /// <summary>Arithmetic on 0xRRGGBB.</summary>
    internal static class Rgb
    {
        /// <summary>The largest difference in one channel.</summary>
        public static int Distance(int a, int b)
        {
            if (a == b) return 0;
            return Math.Max(Math.Abs((a >> 16) - (b >> 16)), Math.Max(Math.Abs(((a >> 8) & 255) - ((b >> 8) & 255)), Math.Abs((a & 255) - (b & 255))));
        }

        /// <summary>0 for a grey.</summary>
        public static int Chroma(int colour)
        {
            int red = colour >> 16, green = (colour >> 8) & 255, blue = colour & 255;
            return Math.Max(red, Math.Max(green, blue)) - Math.Min(red, Math.Min(green, blue));
        }

        public static int Brightness(int colour)
        {
            return ((77 * (colour >> 16)) + (150 * ((colour >> 8) & 255)) + (29 * (colour & 255))) >> 8;
        }
    }
}
