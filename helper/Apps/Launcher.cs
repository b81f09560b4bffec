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
            bool folder = Directory.Exists(args.file);
            return new FolderResult { folder = folder, defaultApp = folder ? null : Threads.RunInSta(() => DefaultApp(args.file)) };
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

        private static AppInfo DefaultApp(string file)
        {
            string name = file.TrimEnd('.', ' ');
            int dot = name.LastIndexOf('.');
            if (dot <= name.LastIndexOf('\\')) return null;
            Func<int, string> ask = kind =>
            {
                var text = new char[1024];
                int size = text.Length;
                bool known = Shlwapi.AssocQueryStringW(Shlwapi.ASSOCF_INIT_IGNOREUNKNOWN, kind, name.Substring(dot), null, text, ref size) == 0;
                return known ? new string(text).Split('\0')[0] : null;
            };
            var app = new AppInfo { name = ask(Shlwapi.ASSOCSTR_FRIENDLYAPPNAME) ?? "", path = ask(Shlwapi.ASSOCSTR_EXECUTABLE) ?? "", aumid = ask(Shlwapi.ASSOCSTR_APPID) };
            return app.name.Length + app.path.Length == 0 ? null : app;
        }

        /// <summary>An existing path holds no quote. A last backslash would escape ours, and dropping it would turn C:\ into C:.</summary>
        private static string Quote(string path)
        {
            return "\"" + path + (path.EndsWith("\\", StringComparison.Ordinal) ? "." : "") + "\"";
        }
    }
}
