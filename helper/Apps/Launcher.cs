using System;
using System.Collections.Generic;
using System.ComponentModel;
using System.IO;
using System.Runtime.InteropServices;
using DshComputer.Interop;

namespace DshComputer
{
    internal static class Launcher
    {
        public static FolderResult IsFolder(LaunchArgs args)
        {
            return new FolderResult { folder = Directory.Exists(args.file) };
        }

        public static LaunchResult Launch(LaunchArgs args, ProcessExits exits, Call call)
        {
            if (args.file != null && !File.Exists(args.file) && !Directory.Exists(args.file))
            {
                throw new HelperException(ErrorCode.InvalidArgument, "file: it does not exist");
            }
            var info = new SHELLEXECUTEINFOW
            {
                cbSize = Marshal.SizeOf<SHELLEXECUTEINFOW>(),
                fMask = Shell32.SEE_MASK_NOCLOSEPROCESS | Shell32.SEE_MASK_NOASYNC | Shell32.SEE_MASK_FLAG_NO_UI,
                lpFile = args.command ?? args.file,
                lpParameters = args.command == null || args.file == null ? null : Quote(Path.GetFullPath(args.file)),
                lpDirectory = Environment.GetFolderPath(Environment.SpecialFolder.UserProfile),
                nShow = User32.SW_SHOWNORMAL,
            };
            return Threads.RunInSta(() =>
            {
                List<int> earlier = Processes.Ids();
                call.BeforeSending();
                if (!Shell32.ShellExecuteExW(ref info))
                {
                    var refusal = new Win32Exception();
                    throw new HelperException(ErrorCode.AppNotFound, (args.command == null ? "Windows could not open the file; name an app for it: " : "Windows could not start it: ") + refusal.Message) { Win32Error = refusal.NativeErrorCode };
                }
                // The shell gives no handle for what it starts through a context menu handler, as it may a shortcut.
                bool hasHandle = info.hProcess != IntPtr.Zero;
                int pid = hasHandle ? Kernel32.GetProcessId(info.hProcess) : Processes.NewChild(earlier);
                exits.Watch(pid);
                if (hasHandle) Kernel32.CloseHandle(info.hProcess);
                return new LaunchResult { pid = pid };
            });
        }

        /// <summary>An existing path holds no quote. A last backslash would escape ours, and dropping it would turn C:\ into C:.</summary>
        private static string Quote(string path)
        {
            return "\"" + path + (path.EndsWith("\\", StringComparison.Ordinal) ? "." : "") + "\"";
        }
    }
}
