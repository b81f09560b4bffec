using System;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    internal static class Activation
    {
        private const int AttemptMs = 400;
        private const int UnassignedKey = 0xE8;

        /// <summary>For input: the user gets their window back afterwards, and this one has its focus as the last input left it.</summary>
        public static void BringToFront(Window window, Call call)
        {
            BorrowedForeground.Borrow(window);
            Bookmark bookmark = Bookmarks.Take(window);
            if (IsInFront(window)) return;
            Activate(window, call);
            if (bookmark != null) bookmark.Restore();
        }

        /// <summary>Returns only when the window is in front. Size and maximised state are kept.</summary>
        public static void Activate(Window window, Call call)
        {
            if (IsInFront(window)) return;
            window.RequireResponse();
            call.ThrowIfCancelled();
            if (window.Minimized)
            {
                User32.ShowWindowAsync(window.Handle, User32.SW_RESTORE);
                call.WaitUntil(() => !window.Minimized, WindowMessaging.AnswerMs);
            }
            if (Request(window, call) || RequestAttached(window, call)) return;

            // Windows lets the process that made the last input choose the foreground. Alt would open a menu; this key does nothing.
            call.ThrowIfCancelled();
            InputEvents.Send(InputEvents.Key(UnassignedKey, 0, false, true), InputEvents.Key(UnassignedKey, 0, false, false));
            if (Request(window, call)) return;
            throw new HelperException(ErrorCode.ForegroundDenied, "Windows kept {0} in front of {1}", Window.Foreground, window);
        }

        private static bool IsInFront(Window window)
        {
            // Activating the window would dismiss a popup of it that has the foreground.
            Window front = Window.Foreground;
            return !window.Minimized && (front == window || (front.Visible && WindowKind.IsPopupOf(front, window) && (window.Owns(front) || IsFrontmostOfThread(window))));
        }

        /// <summary>A drop-down often has no owner, or a control for one. It then belongs to the window that was last in use.</summary>
        private static bool IsFrontmostOfThread(Window window)
        {
            return window == Window.TopLevel().FirstOrDefault(other => other.Visible && other.ThreadId == window.ThreadId && WindowKind.Of(other) == WindowKind.Normal);
        }

        private static bool Request(Window window, Call call)
        {
            call.ThrowIfCancelled();
            User32.SetForegroundWindow(window.Handle);
            // The app finishes activating, and may hand the foreground on, only when it next reads its messages.
            bool isInFront = call.WaitUntil(() => IsInFront(window), AttemptMs) && window.Responds(WindowMessaging.AnswerMs) && IsInFront(window);
            if (isInFront && Window.Foreground == window) Raise(window, call);
            return isInFront;
        }

        /// <summary>Having the foreground is not the same as being on top, where the pointer must find it.</summary>
        private static void Raise(Window window, Call call)
        {
            Func<bool> isOnTop = () =>
            {
                Window cover = Exposure.Cover(window, window.Bounds);
                return !cover.Exists || window.Owns(cover) || (cover.ExStyle & User32.WS_EX_TOPMOST) != 0;
            };
            if (isOnTop()) return;
            User32.SetWindowPos(window.Handle, IntPtr.Zero, 0, 0, 0, 0, User32.SWP_NOMOVE | User32.SWP_NOSIZE | User32.SWP_NOACTIVATE | User32.SWP_ASYNCWINDOWPOS);
            call.WaitUntil(isOnTop, AttemptMs);
        }

        private static bool RequestAttached(Window window, Call call)
        {
            Window front = Window.Foreground;
            // Sharing an input queue with a hung thread would hang this one.
            if (!front.Exists || !front.Responds(AttemptMs)) return false;
            int self = Kernel32.GetCurrentThreadId();
            int other = front.ThreadId;
            if (!User32.AttachThreadInput(self, other, true)) return false;
            try
            {
                return Request(window, call);
            }
            finally
            {
                User32.AttachThreadInput(self, other, false);
            }
        }
    }
}
