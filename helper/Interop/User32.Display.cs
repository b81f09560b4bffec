using System;
using System.Runtime.InteropServices;

namespace DshComputer.Interop
{
    // Monitors, scaling and drawing.
    internal static partial class User32
    {
        public const int SM_SWAPBUTTON = 23;
        public const int SM_XVIRTUALSCREEN = 76;
        public const int SM_YVIRTUALSCREEN = 77;
        public const int SM_CXVIRTUALSCREEN = 78;
        public const int SM_CYVIRTUALSCREEN = 79;
        public const uint MONITORINFOF_PRIMARY = 1;
        public const uint MONITOR_DEFAULTTONEAREST = 2;
        public const int WS_EX_LAYERED = 0x80000;
        public const int WS_EX_NOREDIRECTIONBITMAP = 0x200000;
        public const int WS_EX_LAYOUTRTL = 0x400000;
        public const uint LWA_ALPHA = 2;
        public const uint PW_RENDERFULLCONTENT = 2;
        public const uint RDW_INVALIDATE = 0x1;
        public const uint RDW_ERASE = 0x4;
        public const uint RDW_ALLCHILDREN = 0x80;
        public const uint RDW_UPDATENOW = 0x100;
        public const uint RDW_FRAME = 0x400;
        public static readonly IntPtr DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2 = new IntPtr(-4);

        public delegate bool MonitorEnumProc(IntPtr monitor, IntPtr dc, IntPtr rect, IntPtr state);

        [DllImport("user32.dll")]
        public static extern int GetSystemMetrics(int metric);

        [DllImport("user32.dll")]
        public static extern bool SetProcessDpiAwarenessContext(IntPtr context);

        [DllImport("user32.dll")]
        public static extern bool EnumDisplayMonitors(IntPtr dc, IntPtr clip, MonitorEnumProc callback, IntPtr state);

        [DllImport("user32.dll")]
        public static extern bool GetMonitorInfoW(IntPtr monitor, ref MONITORINFO info);

        [DllImport("user32.dll")]
        public static extern int GetDpiForWindow(IntPtr hwnd);

        [DllImport("user32.dll")]
        public static extern IntPtr MonitorFromWindow(IntPtr hwnd, uint fallback);

        [DllImport("user32.dll")]
        public static extern IntPtr GetDC(IntPtr hwnd);

        [DllImport("user32.dll")]
        public static extern bool ReleaseDC(IntPtr hwnd, IntPtr dc);

        [DllImport("user32.dll")]
        public static extern int GetWindowRgn(IntPtr hwnd, IntPtr region);

        [DllImport("user32.dll")]
        public static extern int GetWindowRgnBox(IntPtr hwnd, out RECT box);

        [DllImport("user32.dll")]
        public static extern bool GetLayeredWindowAttributes(IntPtr hwnd, out uint key, out byte alpha, out uint flags);

        [DllImport("user32.dll")]
        public static extern bool PrintWindow(IntPtr hwnd, IntPtr dc, uint flags);

        [DllImport("user32.dll")]
        public static extern bool RedrawWindow(IntPtr hwnd, IntPtr rect, IntPtr region, uint flags);
    }
}
