using System;
using System.Runtime.InteropServices;

namespace DshComputer.Interop
{
    /// <summary>The parts of kernel32 and user32 that read a program's menus and shortcut keys from its file.</summary>
    internal static class ResourceApi
    {
        public const uint LOAD_LIBRARY_AS_DATAFILE = 0x2;
        public const int RT_MENU = 4;
        public const int RT_ACCELERATOR = 9;
        public const int FVIRTKEY = 0x1;
        public const int FSHIFT = 0x4;
        public const int FCONTROL = 0x8;
        public const int FALT = 0x10;

        public delegate bool EnumResNameProc(IntPtr module, IntPtr type, IntPtr name, IntPtr state);

        [DllImport("kernel32.dll", CharSet = CharSet.Unicode)]
        public static extern IntPtr LoadLibraryExW(string path, IntPtr file, uint flags);

        [DllImport("kernel32.dll")]
        public static extern bool FreeLibrary(IntPtr module);

        [DllImport("kernel32.dll")]
        public static extern bool EnumResourceNamesW(IntPtr module, IntPtr type, EnumResNameProc visit, IntPtr state);

        [DllImport("user32.dll")]
        public static extern IntPtr LoadMenuW(IntPtr module, IntPtr name);

        [DllImport("user32.dll")]
        public static extern bool DestroyMenu(IntPtr menu);

        [DllImport("user32.dll")]
        public static extern int GetMenuItemCount(IntPtr menu);

        [DllImport("user32.dll")]
        public static extern int GetMenuItemID(IntPtr menu, int position);

        [DllImport("user32.dll")]
        public static extern IntPtr GetSubMenu(IntPtr menu, int position);

        [DllImport("user32.dll", CharSet = CharSet.Unicode)]
        public static extern int GetMenuStringW(IntPtr menu, int item, [Out] char[] text, int capacity, uint flags);

        [DllImport("user32.dll")]
        public static extern IntPtr LoadAcceleratorsW(IntPtr module, IntPtr name);

        /// <summary>Each ACCEL is three 16-bit numbers: the flags in the low byte, the key and the command.</summary>
        [DllImport("user32.dll")]
        public static extern int CopyAcceleratorTableW(IntPtr table, [Out] ushort[] entries, int count);
    }
}
