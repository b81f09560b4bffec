using System;
using System.Runtime.InteropServices;

namespace DshComputer.Interop
{
    /// <summary>The part of user32 that builds a window out of standard controls.</summary>
    internal static class DialogApi
    {
        public const int WS_POPUP = unchecked((int)0x80000000);
        public const int WS_CHILD = 0x40000000;
        public const int WS_VISIBLE = 0x10000000;
        public const int WS_DISABLED = 0x8000000;
        public const int BS_DEFPUSHBUTTON = 0x1;
        public const int SS_NOPREFIX = 0x80;
        public const int SS_EDITCONTROL = 0x2000;
        public const uint DT_WORDBREAK = 0x10;
        public const uint DT_EXPANDTABS = 0x40;
        public const uint DT_CALCRECT = 0x400;
        public const uint DT_NOPREFIX = 0x800;
        public const uint DT_EDITCONTROL = 0x2000;
        public const uint SWP_SHOWWINDOW = 0x40;
        public const int COLOR_BTNFACE = 15;
        public const int IDC_ARROW = 32512;
        public const int IDCANCEL = 2;
        public const int IDYES = 6;
        public const int VK_RETURN = 0x0D;
        public const int VK_ESCAPE = 0x1B;
        public const uint WM_DESTROY = 0x2;
        public const uint WM_MOVE = 0x3;
        public const uint WM_SETFOCUS = 0x7;
        public const uint WM_CLOSE = 0x10;
        public const uint WM_SETFONT = 0x30;
        public const uint WM_TIMER = 0x113;
        public const uint WM_LBUTTONDOWN = 0x201;
        public const uint WM_LBUTTONUP = 0x202;

        [DllImport("user32.dll")]
        public static extern bool AdjustWindowRectEx(ref RECT rect, int style, bool menu, int exStyle);

        [DllImport("user32.dll", CharSet = CharSet.Unicode)]
        public static extern int DrawTextW(IntPtr dc, string text, int length, ref RECT rect, uint format);

        [DllImport("user32.dll")]
        public static extern IntPtr LoadCursorW(IntPtr instance, IntPtr name);

        [DllImport("user32.dll")]
        public static extern bool EnableWindow(IntPtr hwnd, bool enable);

        [DllImport("user32.dll")]
        public static extern IntPtr SetTimer(IntPtr hwnd, IntPtr id, int ms, IntPtr procedure);

        [DllImport("user32.dll")]
        public static extern void PostQuitMessage(int code);
    }
}
