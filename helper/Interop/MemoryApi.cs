using System;
using System.Runtime.InteropServices;

namespace DshComputer.Interop
{
    /// <summary>The part of kernel32 that reaches a buffer in another process.</summary>
    internal static class MemoryApi
    {
        public const uint PROCESS_VM_OPERATION = 0x8;
        public const uint PROCESS_VM_READ = 0x10;
        public const uint PROCESS_VM_WRITE = 0x20;
        public const uint MEM_COMMIT = 0x1000;
        public const uint MEM_RESERVE = 0x2000;
        public const uint MEM_RELEASE = 0x8000;
        public const uint PAGE_READWRITE = 0x4;

        [DllImport("kernel32.dll")]
        public static extern IntPtr VirtualAllocEx(IntPtr process, IntPtr address, IntPtr size, uint type, uint protection);

        [DllImport("kernel32.dll")]
        public static extern bool VirtualFreeEx(IntPtr process, IntPtr address, IntPtr size, uint type);

        [DllImport("kernel32.dll", SetLastError = true)]
        public static extern bool IsWow64Process(IntPtr process, out bool is32On64);

        [DllImport("kernel32.dll", SetLastError = true)]
        public static extern bool ReadProcessMemory(IntPtr process, IntPtr address, [Out] int[] buffer, IntPtr size, IntPtr read);

        [DllImport("kernel32.dll", SetLastError = true)]
        public static extern bool WriteProcessMemory(IntPtr process, IntPtr address, int[] buffer, IntPtr size, IntPtr written);
    }
}
