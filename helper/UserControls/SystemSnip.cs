using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using DshComputer.Interop;
using Microsoft.Win32;

namespace DshComputer
{
    /// <summary>One use of the region snip of Windows. It reports nothing to its caller, so its windows and the clipboard are watched.</summary>
    internal sealed class SystemSnip
    {
        private const string Scheme = "ms-screenclip";

        /// <summary>Which of these shows the snip depends on the version of Windows.</summary>
        private static readonly string[] SnipPrograms = { "ScreenClippingHost", "SnippingTool", "ScreenSketch" };

        /// <summary>A Store app's copy is owned by a broker of the system. No name is an owner that has gone, or had no window.</summary>
        private static readonly string[] Brokers = { "svchost", "RuntimeBroker", "" };

        private readonly Dictionary<int, string> programs = new Dictionary<int, string>();
        private readonly uint sequenceBefore = User32.GetClipboardSequenceNumber();
        private readonly HashSet<Window> shownBefore = new HashSet<Window>(Shown());

        /// <summary>The process that the shell started for the scheme, or 0 if it named none.</summary>
        private int handler;

        /// <summary>Null where Windows has no snip.</summary>
        public static SystemSnip Open(Call call)
        {
            // For a scheme that nothing handles, the shell may report success and offer the Store.
            using (RegistryKey scheme = Registry.ClassesRoot.OpenSubKey(Scheme))
            {
                if (scheme == null) return null;
            }
            var snip = new SystemSnip();
            return Threads.RunInSta(() => snip.Start(call)) ? snip : null;
        }

        public SnipState Read()
        {
            bool showing = Shown().Any(window => !shownBefore.Contains(window) && IsSnip(window.ProcessId));
            uint sequence = User32.GetClipboardSequenceNumber();
            int owner = new Window(User32.GetClipboardOwner()).ProcessId;
            bool copied = sequence != sequenceBefore && ClipboardImage.Present && (IsSnip(owner) || IsOneOf(Brokers, owner));
            // A change meanwhile could pair one program's image with another's ownership.
            return new SnipState { showing = showing, copied = copied && sequence == User32.GetClipboardSequenceNumber() };
        }

        private static IEnumerable<Window> Shown()
        {
            return Window.TopLevel().Concat(ImmersiveWindows()).Concat(new[] { Window.Foreground }).Where(window => window.Visible && !window.Cloaked);
        }

        /// <summary>EnumWindows lists only the windows of desktop apps.</summary>
        private static IEnumerable<Window> ImmersiveWindows()
        {
            var seen = new HashSet<IntPtr>();
            IntPtr handle = IntPtr.Zero;
            // Windows that change places meanwhile could otherwise make this go round for ever.
            while ((handle = User32.FindWindowExW(IntPtr.Zero, handle, "Windows.UI.Core.CoreWindow", null)) != IntPtr.Zero && seen.Add(handle))
            {
                yield return new Window(handle);
            }
        }

        private bool Start(Call call)
        {
            var info = new SHELLEXECUTEINFOW
            {
                cbSize = Marshal.SizeOf<SHELLEXECUTEINFOW>(),
                fMask = Shell32.SEE_MASK_NOCLOSEPROCESS | Shell32.SEE_MASK_NOASYNC | Shell32.SEE_MASK_FLAG_NO_UI,
                lpFile = Scheme + ":",
                nShow = User32.SW_SHOWNORMAL,
            };
            call.ThrowIfCancelled();
            if (!Shell32.ShellExecuteExW(ref info)) return false;
            if (info.hProcess == IntPtr.Zero) return true;
            handler = Kernel32.GetProcessId(info.hProcess);
            Kernel32.CloseHandle(info.hProcess);
            return true;
        }

        private bool IsSnip(int pid)
        {
            return pid != 0 && (pid == handler || IsOneOf(SnipPrograms, pid));
        }

        private bool IsOneOf(string[] names, int pid)
        {
            string name;
            if (!programs.TryGetValue(pid, out name)) programs[pid] = name = Path.GetFileNameWithoutExtension(Processes.Describe(pid).path);
            return names.Contains(name, StringComparer.OrdinalIgnoreCase);
        }
    }
}
