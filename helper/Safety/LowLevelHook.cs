using System;
using System.Runtime.InteropServices;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>A hook with a thread of its own. All input on the desktop waits for the listener, so it must never block.</summary>
    internal sealed class LowLevelHook
    {
        private const int SwitchMs = 2000;
        private readonly User32.HookProc procedure;
        private readonly MessageWindow window;
        private volatile int error;
        private IntPtr hook;

        /// <summary>The listener gets wParam and lParam, and returns true to keep the event from the apps.</summary>
        public static LowLevelHook Filtering(int kind, Func<IntPtr, IntPtr, bool> listener)
        {
            return new LowLevelHook(kind, (code, wParam, lParam) =>
            {
                bool swallow = code == User32.HC_ACTION && listener(wParam, lParam);
                // Also when it is swallowed: the hooks of other helpers come later in the chain.
                IntPtr verdict = User32.CallNextHookEx(IntPtr.Zero, code, wParam, lParam);
                return swallow ? new IntPtr(1) : verdict;
            });
        }

        /// <summary>The listener hears only what reaches the apps. A tool that shares one mouse between PCs keeps the rest from them.</summary>
        public static LowLevelHook Watching(int kind, Action<IntPtr, IntPtr> listener)
        {
            return new LowLevelHook(kind, (code, wParam, lParam) =>
            {
                IntPtr verdict = User32.CallNextHookEx(IntPtr.Zero, code, wParam, lParam);
                if (code == User32.HC_ACTION && verdict == IntPtr.Zero) listener(wParam, lParam);
                return verdict;
            });
        }

        private LowLevelHook(int kind, User32.HookProc hear)
        {
            procedure = hear;
            window = new MessageWindow("DshComputerHook" + kind, (message, on) =>
            {
                if (message != WindowMessage.WM_APP) return;
                IntPtr earlier = hook;
                hook = on == IntPtr.Zero ? IntPtr.Zero : User32.SetWindowsHookExW(kind, procedure, Kernel32.GetModuleHandleW(null), 0);
                error = on != IntPtr.Zero && hook == IntPtr.Zero ? Marshal.GetLastWin32Error() : 0;
                if (earlier != IntPtr.Zero) User32.UnhookWindowsHookEx(earlier);
            });
        }

        /// <summary>Replaces the hook if there is one, since Windows silently removes a hook that was once slow.</summary>
        public void Install()
        {
            IntPtr ignored;
            User32.SendMessageTimeoutW(window.Window.Handle, WindowMessage.WM_APP, new IntPtr(1), IntPtr.Zero, 0, SwitchMs, out ignored);
            if (error != 0) throw new HelperException(ErrorCode.HelperBlocked, "Windows refused the input hook by which the user can stop the helper (error " + error + ")") { Win32Error = error };
        }

        public void Remove()
        {
            IntPtr ignored;
            User32.SendMessageTimeoutW(window.Window.Handle, WindowMessage.WM_APP, IntPtr.Zero, IntPtr.Zero, 0, SwitchMs, out ignored);
        }
    }
}
