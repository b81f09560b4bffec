using System;
using System.ComponentModel;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>
    /// Room in a control's own process for a message of the common controls, whose structures Windows does not copy across. They
    /// are given as 32-bit words. One without pointers is the same in 32-bit and 64-bit apps.
    /// </summary>
    internal sealed class RemoteBuffer : IDisposable
    {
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

        /// <summary>The size of a pointer in the control's process.</summary>
        public int PointerBytes
        {
            get
            {
                bool is32On64;
                if (!MemoryApi.IsWow64Process(process, out is32On64)) throw new Win32Exception();
                return is32On64 || !Environment.Is64BitOperatingSystem ? sizeof(int) : sizeof(long);
            }
        }

        /// <summary>Null if the process is closed to us, as an elevated one is.</summary>
        public static RemoteBuffer For(Window control, int bytes = 256)
        {
            const uint Access = MemoryApi.PROCESS_VM_OPERATION | MemoryApi.PROCESS_VM_READ | MemoryApi.PROCESS_VM_WRITE | Kernel32.PROCESS_QUERY_LIMITED_INFORMATION;
            IntPtr process = Kernel32.OpenProcess(Access, false, control.ProcessId);
            if (process == IntPtr.Zero) return null;
            IntPtr address = MemoryApi.VirtualAllocEx(process, IntPtr.Zero, new IntPtr(bytes), MemoryApi.MEM_COMMIT | MemoryApi.MEM_RESERVE, MemoryApi.PAGE_READWRITE);
            if (address != IntPtr.Zero) return new RemoteBuffer(control, process, address);
            Kernel32.CloseHandle(process);
            return null;
        }

        /// <summary>Sends the message with the structure as its lParam, and updates the structure.</summary>
        public int Send(uint message, long wParam, int[] structure, int timeoutMs = WindowMessaging.AnswerMs)
        {
            Write(structure);
            unanswered = true;
            int result = control.Send(message, wParam, AddressOf(0), timeoutMs);
            unanswered = false;
            Read(0, structure);
            return result;
        }

        /// <summary>Puts the structures in place, has `post` post messages about them, and updates them.</summary>
        /// <param name="lastWritten">A word that the last message changes, which shows that the app is done with them all.</param>
        /// <returns>False if that did not happen in time.</returns>
        public bool Exchange(int[] structures, Action post, int lastWritten, Call call)
        {
            Write(structures);
            unanswered = true;
            post();
            var sign = new int[1];
            if (!call.WaitUntil(() => Read(lastWritten, sign)[0] != structures[lastWritten], WindowMessaging.AnswerMs)) return false;
            // It may still be inside that message.
            control.RequireResponse();
            unanswered = false;
            Read(0, structures);
            return true;
        }

        public long AddressOf(int word)
        {
            return address.ToInt64() + (word * sizeof(int));
        }

        public void Dispose()
        {
            // An app that has yet to answer would crash on writing to memory that is gone.
            if (!unanswered) MemoryApi.VirtualFreeEx(process, address, IntPtr.Zero, MemoryApi.MEM_RELEASE);
            Kernel32.CloseHandle(process);
        }

        private void Write(int[] words)
        {
            if (!MemoryApi.WriteProcessMemory(process, address, words, new IntPtr(words.Length * sizeof(int)), IntPtr.Zero)) throw new Win32Exception();
        }

        private int[] Read(int firstWord, int[] words)
        {
            if (!MemoryApi.ReadProcessMemory(process, new IntPtr(AddressOf(firstWord)), words, new IntPtr(words.Length * sizeof(int)), IntPtr.Zero)) throw new Win32Exception();
            return words;
        }
    }
}
