using System;
using System.Runtime.InteropServices;

namespace DshComputer.Interop
{
    // Keyboard and mouse.
    internal static partial class User32
    {
        public const uint INPUT_MOUSE = 0;
        public const uint INPUT_KEYBOARD = 1;
        public const uint KEYEVENTF_EXTENDEDKEY = 0x1;
        public const uint KEYEVENTF_KEYUP = 0x2;
        public const uint KEYEVENTF_UNICODE = 0x4;
        public const uint MOUSEEVENTF_MOVE = 0x1;
        public const uint MOUSEEVENTF_LEFTDOWN = 0x2;
        public const uint MOUSEEVENTF_LEFTUP = 0x4;
        public const uint MOUSEEVENTF_RIGHTDOWN = 0x8;
        public const uint MOUSEEVENTF_RIGHTUP = 0x10;
        public const uint MOUSEEVENTF_MIDDLEDOWN = 0x20;
        public const uint MOUSEEVENTF_MIDDLEUP = 0x40;
        public const uint MOUSEEVENTF_XDOWN = 0x80;
        public const uint MOUSEEVENTF_XUP = 0x100;
        public const uint MOUSEEVENTF_WHEEL = 0x800;
        public const uint MOUSEEVENTF_HWHEEL = 0x1000;
        public const uint MOUSEEVENTF_VIRTUALDESK = 0x4000;
        public const uint MOUSEEVENTF_ABSOLUTE = 0x8000;
        public const uint MAPVK_VK_TO_VSC = 0;
        public const int XBUTTON1 = 1;
        public const int XBUTTON2 = 2;
        public const int WHEEL_DELTA = 120;
        public const int VK_TAB = 0x09;
        public const int VK_RETURN = 0x0D;
        public const int VK_SHIFT = 0x10;
        public const int VK_CONTROL = 0x11;
        public const int VK_MENU = 0x12;
        public const int VK_CAPITAL = 0x14;
        public const int VK_LWIN = 0x5B;
        public const int VK_RWIN = 0x5C;

        [DllImport("user32.dll", SetLastError = true)]
        public static extern int SendInput(int count, INPUT[] inputs, int size);

        [DllImport("user32.dll")]
        public static extern bool GetCursorPos(out POINT point);

        [DllImport("user32.dll")]
        public static extern bool SetCursorPos(int x, int y);

        [DllImport("user32.dll")]
        public static extern bool GetClipCursor(out RECT area);

        [DllImport("user32.dll")]
        public static extern short GetAsyncKeyState(int key);

        [DllImport("user32.dll")]
        public static extern IntPtr GetKeyboardLayout(int thread);

        [DllImport("user32.dll", CharSet = CharSet.Unicode)]
        public static extern short VkKeyScanExW(char character, IntPtr layout);

        [DllImport("user32.dll")]
        public static extern short GetKeyState(int key);

        [DllImport("user32.dll", CharSet = CharSet.Unicode)]
        public static extern int ToUnicodeEx(uint key, uint scanCode, byte[] keyState, [Out] char[] text, int size, uint flags, IntPtr layout);

        [DllImport("user32.dll")]
        public static extern uint MapVirtualKeyExW(uint code, uint kind, IntPtr layout);

        [DllImport("user32.dll")]
        public static extern int GetDoubleClickTime();
    }
}
