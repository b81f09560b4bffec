using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    internal static class Processes
    {
        public static AppInfo Describe(int pid)
        {
            var app = new AppInfo { pid = pid, name = "", path = "" };
            IntPtr process = Kernel32.OpenProcess(Kernel32.PROCESS_QUERY_LIMITED_INFORMATION, false, pid);
            if (process == IntPtr.Zero) return app;
            try
            {
                var text = new char[1024];
                int size = text.Length;
                if (Kernel32.QueryFullProcessImageNameW(process, 0, text, ref size)) app.path = new string(text, 0, size);
                app.aumid = AppUserModelId(process);
                app.parentPid = ParentId(process);
                app.name = DisplayName(app.path);
                app.args = CommandLine.OfInterpreter(pid, app.path);
                return app;
            }
            finally
            {
                Kernel32.CloseHandle(process);
            }
        }

        public static List<int> Ids()
        {
            var ids = new List<int>();
            foreach (Process process in Process.GetProcesses())
            {
                using (process) ids.Add(process.Id);
            }
            return ids;
        }

        /// <summary>A process that the helper has started since `earlier` was listed, or 0.</summary>
        public static int NewChild(List<int> earlier)
        {
            using (Process self = Process.GetCurrentProcess())
            {
                return Ids().Except(earlier).FirstOrDefault(pid => Describe(pid).parentPid == self.Id);
            }
        }

        /// <summary>It stays known after the parent has ended, as a launcher soon does.</summary>
        private static int ParentId(IntPtr process)
        {
            // PROCESS_BASIC_INFORMATION is six pointer-sized fields, and InheritedFromUniqueProcessId is the last.
            var fields = new IntPtr[6];
            int status = Ntdll.NtQueryInformationProcess(process, Ntdll.ProcessBasicInformation, fields, fields.Length * IntPtr.Size, IntPtr.Zero);
            return status == 0 ? unchecked((int)fields[5].ToInt64()) : 0;
        }

        private static string AppUserModelId(IntPtr process)
        {
            var text = new char[256];
            int size = text.Length;
            try
            {
                return Kernel32.GetApplicationUserModelId(process, ref size, text) == 0 ? new string(text, 0, size - 1) : null;
            }
            catch (EntryPointNotFoundException)
            {
                return null;
            }
        }

        private static string DisplayName(string path)
        {
            // Opening a file on a share that has gone away would stall the whole list.
            bool readable = !path.StartsWith(@"\\", StringComparison.Ordinal) && File.Exists(path);
            string description = readable ? FileVersionInfo.GetVersionInfo(path).FileDescription : null;
            return string.IsNullOrWhiteSpace(description) ? Path.GetFileNameWithoutExtension(path) : description.Trim();
        }
    }
}
