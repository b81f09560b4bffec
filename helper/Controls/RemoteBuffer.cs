using System;
using System.ComponentModel;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>
    /// Room in a control's own process for a message of the common controls, whose structures Windows does not copy across. They
    /// are given as 32-bit numbers, so only one without pointers fits, and that is the same in 32-bit and 64-bit apps.
    /// </summary>
    internal sealed class RemoteBuffer : IDisposable
    {
        private const int Bytes = 256;
        private readonly Window control;
        private readonly IntPtr process;
        private readonly IntPtr address;
        private bool unanswered;

        private RemoteBuffer(Window control, IntPtr process, IntPtr address)
        {
            this.control = control;
            this.process = process;
            this.address = address;
        }

        /// <summary>Null if the process is closed to us, as an elevated one is.</summary>
        public static RemoteBuffer For(Window control)
        {
            IntPtr process = Kernel32.OpenProcess(MemoryApi.PROCESS_VM_OPERATION | MemoryApi.PROCESS_VM_READ | MemoryApi.PROCESS_VM_WRITE, false, control.ProcessId);
            if (process == IntPtr.Zero) return null;
            IntPtr address = MemoryApi.VirtualAllocEx(process, IntPtr.Zero, new IntPtr(Bytes), MemoryApi.MEM_COMMIT | MemoryApi.MEM_RESERVE, MemoryApi.PAGE_READWRITE);
            if (address != IntPtr.Zero) return new RemoteBuffer(control, process, address);
            Kernel32.CloseHandle(process);
            return null;
        }

        /// <summary>Sends the message with the structure as its lParam, and updates the structure.</summary>
        public int Send(uint message, long wParam, int[] structure)
        {
            var size = new IntPtr(structure.Length * sizeof(int));
            if (!MemoryApi.WriteProcessMemory(process, address, structure, size, IntPtr.Zero)) throw new Win32Exception();
            unanswered = true;
            int result = control.Send(message, wParam, address.ToInt64());
            unanswered = false;
            if (!MemoryApi.ReadProcessMemory(process, address, structure, size, IntPtr.Zero)) throw new Win32Exception();
            return result;
        }

        public void Dispose()
        {
            // An app that has yet to answer would crash on writing to memory that is gone.
            if (!unanswered) MemoryApi.VirtualFreeEx(process, address, IntPtr.Zero, MemoryApi.MEM_RELEASE);
            Kernel32.CloseHandle(process);
        }
    }
}
