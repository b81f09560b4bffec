using System;
using System.Collections.Generic;
using System.Drawing;
using System.Linq;

namespace DshComputer
{
    /// <summary>Finds the colours in which apps complain, where they need not be a complaint: a tint, an icon or the ink of a text.</summary>
    internal static class WarningColours
    {
        /// <summary>How far beside a field an icon may stand.</summary>
        private const int IconReach = 30;

        /// <summary>The coloured fringes of smoothed letters are narrower.</summary>
        private const int MinRun = 5;
        private const int MinTint = 12, MinColour = 40;
        private static readonly int[] ChannelShifts = { 16, 8, 0 };

        /// <summary>The kinds of sign that the pixels in and beside a field show.</summary>
        public static IEnumerable<string> Around(Frame frame, Rectangle field)
        {
            field.Intersect(frame.Bounds);
            if (field.Width <= 0 || field.Height <= 0) yield break;
            int[] inside = frame.Pixels(field);
            if (2 * inside.Count(pixel => IsReddish(pixel, MinTint)) > inside.Length)
            {
                yield return "tint";
                yield break;
            }
            Rectangle near = Rectangle.Intersect(Rectangle.Inflate(field, IconReach, 0), frame.Bounds);
            int[] pixels = frame.Pixels(near);
            if (HasRun(pixels, near.Width, pixel => IsReddish(pixel, MinColour))) yield return "red";
            else if (HasRun(pixels, near.Width, IsWarm)) yield return "colour";
        }

        /// <summary>Goes by the sum of its ink, in which the fringes of smoothed letters cancel out.</summary>
        public static bool IsWarmText(int[] pixels)
        {
            if (pixels.Length == 0) return false;
            int page = pixels[0];
            if (Rgb.Chroma(page) >= MinColour) return IsWarm(page);
            long[] ink = ChannelShifts.Select(shift => pixels.Sum(pixel => (long)(((pixel >> shift) & 0xFF) - ((page >> shift) & 0xFF)))).ToArray();
            long strength = ink.Max(channel => Math.Abs(channel));
            return 5 * (ink[0] - ink[2]) > 2 * strength && 5 * (ink[0] - ink[1]) > strength;
        }

        private static bool HasRun(int[] pixels, int width, Func<int, bool> passes)
        {
            int run = 0;
            for (int index = 0; index < pixels.Length && run < MinRun; index++) run = !passes(pixels[index]) ? 0 : index % width == 0 ? 1 : run + 1;
            return run == MinRun;
        }

        private static bool IsReddish(int pixel, int least)
        {
            int red = pixel >> 16, green = (pixel >> 8) & 0xFF, blue = pixel & 0xFF;
            int redness = red - Math.Max(green, blue);
            return redness >= least && Math.Abs(green - blue) <= redness / 2;
        }

        /// <summary>Yellow, orange, red or magenta.</summary>
        private static bool IsWarm(int pixel)
        {
            int red = pixel >> 16, green = (pixel >> 8) & 0xFF, blue = pixel & 0xFF;
            return red >= Math.Max(green, blue) && Rgb.Chroma(pixel) >= MinColour / 2;
        }
    }
}
