using System;
using System.ComponentModel;
using System.Diagnostics;
using System.Drawing;
using System.Runtime.InteropServices;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Messages to another app's window. None waits for ever, since any app can hang.</summary>
    internal static class WindowMessaging
    {
        public const int AnswerMs = 2000;

        public static bool TrySend(this Window window, uint message, long wParam, IntPtr lParam, int timeoutMs, out int result)
        {
            IntPtr answer;
            const uint Flags = User32.SMTO_ABORTIFHUNG | User32.SMTO_ERRORONEXIT;
            bool answered = User32.SendMessageTimeoutW(window.Handle, message, new IntPtr(wParam), lParam, Flags, timeoutMs, out answer) != IntPtr.Zero;
            result = unchecked((int)answer.ToInt64());
            return answered;
        }

        public static int Send(this Window window, uint message, long wParam = 0, long lParam = 0, int timeoutMs = AnswerMs)
        {
            int result;
            if (window.TrySend(message, wParam, new IntPtr(lParam), timeoutMs, out result)) return result;
            if (!window.Exists) throw new HelperException(ErrorCode.ElementUnavailable, "the control no longer exists");
            throw NotResponding(window);
        }

        /// <summary>For system messages, whose buffers Windows copies between processes.</summary>
        public static int Send(this Window window, uint message, long wParam, Array buffer, int timeoutMs = AnswerMs)
        {
            GCHandle pinned = GCHandle.Alloc(buffer, GCHandleType.Pinned);
            try
            {
                return window.Send(message, wParam, pinned.AddrOfPinnedObject().ToInt64(), timeoutMs);
            }
            finally
            {
                pinned.Free();
            }
        }

        public static void Post(this Window window, uint message, long wParam = 0, long lParam = 0)
        {
            if (!User32.PostMessageW(window.Handle, message, new IntPtr(wParam), new IntPtr(lParam))) throw new Win32Exception();
        }

        public static bool Responds(this Window window, int timeoutMs)
        {
            int ignored;
            return window.TrySend(WindowMessage.WM_NULL, 0, IntPtr.Zero, timeoutMs, out ignored) || !window.Exists;
        }

        /// <summary>An app answers between any two of its messages, so only an answer that comes at once suggests that it has no more.</summary>
        public static void AwaitLull(this Window window, int limitMs)
        {
            const double AtOnceMs = 1;
            Stopwatch waited = Stopwatch.StartNew();
            for (double askedMs = 0; askedMs < limitMs; askedMs = waited.Elapsed.TotalMilliseconds)
            {
                if (!window.Responds((int)Math.Ceiling(limitMs - askedMs)) || waited.Elapsed.TotalMilliseconds - askedMs < AtOnceMs) return;
            }
        }

        /// <summary>Group boxes and labels do, and dialogs often have them on top of the controls that they frame.</summary>
        public static bool LetsClicksThrough(this Window control, Point point)
        {
            int part;
            var place = new IntPtr(Pack(point.X, point.Y));
            return control != control.Root && control.TrySend(WindowMessage.WM_NCHITTEST, 0, place, AnswerMs, out part) && part == WindowMessage.HTTRANSPARENT;
        }

        public static void RequireResponse(this Window window)
        {
            if (!window.Responds(AnswerMs)) throw NotResponding(window);
        }

        public static string Text(this Window window)
        {
            var text = new char[window.Send(WindowMessage.WM_GETTEXTLENGTH) + 1];
            return new string(text, 0, Math.Min(text.Length, window.Send(WindowMessage.WM_GETTEXT, text.Length, text)));
        }

        public static int Pack(int low, int high)
        {
            return (high << 16) | (low & 0xFFFF);
        }

        private static HelperException NotResponding(Window window)
        {
            return new HelperException(ErrorCode.Timeout, "{0} is not responding", window.Root);
        }
    }
}
