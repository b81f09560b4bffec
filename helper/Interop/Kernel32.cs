using System;
using System.Runtime.InteropServices;

namespace DshComputer.Interop
{
    internal static partial class Kernel32
    {
        public const int STD_INPUT_HANDLE = -10;
        public const int STD_OUTPUT_HANDLE = -11;
        public const int STD_ERROR_HANDLE = -12;
        public const uint HANDLE_FLAG_INHERIT = 1;
        public const uint PROCESS_QUERY_LIMITED_INFORMATION = 0x1000;
        public const uint GMEM_MOVEABLE = 2;
        public const int ERROR_ACCESS_DENIED = 5;

        [DllImport("kernel32.dll")]
        public static extern IntPtr GetStdHandle(int stream);

        [DllImport("kernel32.dll")]
        public static extern bool SetStdHandle(int stream, IntPtr handle);

        [DllImport("kernel32.dll")]
        public static extern bool SetHandleInformation(IntPtr handle, uint mask, uint flags);

        [DllImport("kernel32.dll", SetLastError = true)]
        public static extern IntPtr OpenProcess(uint access, bool inherit, int pid);

        [DllImport("kernel32.dll")]
        public static extern bool CloseHandle(IntPtr handle);

        [DllImport("kernel32.dll")]
        public static extern int GetProcessId(IntPtr process);

        [DllImport("kernel32.dll")]
        public static extern bool GetExitCodeProcess(IntPtr process, out int code);

        [DllImport("kernel32.dll")]
        public static extern int GetCurrentThreadId();

        [DllImport("kernel32.dll", CharSet = CharSet.Unicode)]
        public static extern IntPtr GetModuleHandleW(string module);

        [DllImport("kernel32.dll", CharSet = CharSet.Unicode)]
        public static extern bool QueryFullProcessImageNameW(IntPtr process, uint flags, [Out] char[] path, ref int size);

        [DllImport("kernel32.dll", CharSet = CharSet.Unicode)]
        public static extern int GetApplicationUserModelId(IntPtr process, ref int size, [Out] char[] id);

        [DllImport("kernel32.dll")]
        public static extern IntPtr GlobalAlloc(uint flags, IntPtr size);

        [DllImport("kernel32.dll")]
        public static extern IntPtr GlobalFree(IntPtr memory);

        [DllImport("kernel32.dll")]
        public static extern IntPtr GlobalLock(IntPtr memory);

        [DllImport("kernel32.dll")]
        public static extern bool GlobalUnlock(IntPtr memory);

        [DllImport("kernel32.dll")]
        public static extern IntPtr GlobalSize(IntPtr memory);
    }
}
