using System;
using System.Runtime.InteropServices;

namespace DshComputer.Interop
{
    internal static class Shell32
    {
        public const uint SEE_MASK_NOCLOSEPROCESS = 0x40;
        public const uint SEE_MASK_NOASYNC = 0x100;
        public const uint SEE_MASK_FLAG_NO_UI = 0x400;
        public const uint SIGDN_NORMALDISPLAY = 0;
        public const uint SIGDN_PARENTRELATIVEPARSING = 0x80018001;
        public static readonly Guid BHID_EnumItems = new Guid("94f60519-2850-4924-aa5a-d15e84868039");

        [DllImport("shell32.dll", SetLastError = true)]
        public static extern bool ShellExecuteExW(ref SHELLEXECUTEINFOW info);

        [DllImport("shell32.dll", CharSet = CharSet.Unicode)]
        public static extern int SHCreateItemFromParsingName(string path, IntPtr bindContext, ref Guid iid, out IShellItem item);

        [DllImport("shell32.dll", CharSet = CharSet.Unicode)]
        public static extern IntPtr CommandLineToArgvW(string line, out int count);

        [DllImport("shell32.dll", CharSet = CharSet.Unicode)]
        public static extern int DragQueryFileW(IntPtr drop, int index, [Out] char[] path, int size);
    }
}
