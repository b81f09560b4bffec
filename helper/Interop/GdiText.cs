using System;
using System.Runtime.InteropServices;

namespace DshComputer.Interop
{
    internal static class GdiText
    {
        public const uint DEFAULT_CHARSET = 1;
        public const uint GB2312_CHARSET = 134;
        public const uint ETO_OPAQUE = 2;

        [DllImport("gdi32.dll", CharSet = CharSet.Unicode)]
        public static extern IntPtr CreateFontW(int height, int width, int escapement, int orientation, int weight, uint italic, uint underline, uint strikeOut, uint charSet, uint outPrecision, uint clipPrecision, uint quality, uint pitchAndFamily, string face);

        [DllImport("gdi32.dll")]
        public static extern void SetTextColor(IntPtr dc, uint colour);

        [DllImport("gdi32.dll")]
        public static extern void SetBkColor(IntPtr dc, uint colour);

        [DllImport("gdi32.dll", CharSet = CharSet.Unicode)]
        public static extern bool ExtTextOutW(IntPtr dc, int x, int y, uint options, ref RECT area, string text, int length, IntPtr spacing);
    }
}
