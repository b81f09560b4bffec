using System;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;
using System.Text.RegularExpressions;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Reads the arguments of a program that only runs other programs, from the fields that winternl.h declares.</summary>
    internal static class CommandLine
    {
        /// <summary>src/desktop/profiles/interpreters.ts lists the same programs. No other process's memory is read.</summary>
        private const string Interpreters = @"^(dotnet|javaw?|(python|pypy|py)[\d.]*[wt]?[\d.]*|(node|electron|nw)|(wish|tclsh)[\d.]*t?|(rubyw?|w?perl|php(-win)?|w?lua[\d.]*|mono)|(autohotkey\w*|autoit3\w*)|[wc]script|mshta|mmc|rundll32)$";

        /// <summary>Null for any other program, and where they cannot be read.</summary>
        public static string[] OfInterpreter(int pid, string exe)
        {
            if (!Regex.IsMatch(Path.GetFileNameWithoutExtension(exe).ToLowerInvariant(), Interpreters)) return null;
            IntPtr process = Kernel32.OpenProcess(Kernel32.PROCESS_QUERY_LIMITED_INFORMATION | MemoryApi.PROCESS_VM_READ, false, pid);
            if (process == IntPtr.Zero) return null;
            try
            {
                string line = Read(process);
                return string.IsNullOrEmpty(line) ? null : Split(line);
            }
            finally
            {
                Kernel32.CloseHandle(process);
            }
        }

        /// <summary>A 32-bit process on 64-bit Windows has a 64-bit PEB too, and that is the one which the helper is told of.</summary>
        private static string Read(IntPtr process)
        {
            int pointer = IntPtr.Size;
            var basics = new IntPtr[6];
            if (Ntdll.NtQueryInformationProcess(process, Ntdll.ProcessBasicInformation, basics, basics.Length * pointer, IntPtr.Zero) != 0) return null;
            // PEB.ProcessParameters, and in those the UNICODE_STRING CommandLine.
            byte[] parameters = Bytes(process, basics[1] + (4 * pointer), pointer);
            byte[] line = parameters == null ? null : Bytes(process, PointerAt(parameters, 0) + 16 + (12 * pointer), 2 * pointer);
            byte[] text = line == null ? null : Bytes(process, PointerAt(line, pointer), BitConverter.ToUInt16(line, 0));
            return text == null ? null : Encoding.Unicode.GetString(text);
        }

        private static byte[] Bytes(IntPtr process, IntPtr address, int count)
        {
            var words = new int[(count + 3) / 4];
            if (!MemoryApi.ReadProcessMemory(process, address, words, new IntPtr(count), IntPtr.Zero)) return null;
            var bytes = new byte[count];
            Buffer.BlockCopy(words, 0, bytes, 0, count);
            return bytes;
        }

        private static IntPtr PointerAt(byte[] bytes, int offset)
        {
            return IntPtr.Size == 8 ? new IntPtr(BitConverter.ToInt64(bytes, offset)) : new IntPtr(BitConverter.ToInt32(bytes, offset));
        }

        private static string[] Split(string line)
        {
            int count;
            IntPtr list = Shell32.CommandLineToArgvW(line.TrimStart(), out count);
            if (list == IntPtr.Zero) return null;
            try
            {
                return Enumerable.Range(0, count).Skip(1).Select(position => Marshal.PtrToStringUni(Marshal.ReadIntPtr(list, position * IntPtr.Size))).ToArray();
            }
            finally
            {
                // That is LocalFree.
                Marshal.FreeHGlobal(list);
            }
        }
    }
}
