using System;
using System.Collections.Generic;
using System.Drawing;
using System.Linq;
using System.Threading;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Shows a covered or minimised window without activating it, and puts it back when disposed.</summary>
    internal sealed class Exposure : IDisposable
    {
        private const uint OrderOnly = User32.SWP_NOMOVE | User32.SWP_NOSIZE | User32.SWP_NOACTIVATE | User32.SWP_NOOWNERZORDER;
        private const int ComposeMs = 120;
        private readonly Window window;
        private readonly bool wasMinimized;

        /// <summary>What showed, from front to back.</summary>
        private readonly List<Window> order;
        private readonly HashSet<Window> topmost;

        public Exposure(Window window)
        {
            this.window = window;
            wasMinimized = window.Minimized;
            order = Window.TopLevel().Where(other => other.Visible || other == window).ToList();
            topmost = new HashSet<Window>(order.Where(IsTopmost));
        }

        /// <summary>The frontmost window that hides part of this area of the given one, if any.</summary>
        public static Window Cover(Window window, Rectangle area)
        {
            return Window.TopLevel().TakeWhile(other => other != window).FirstOrDefault(other =>
                other.Visible && !other.Minimized && !other.Cloaked && (other.ExStyle & User32.WS_EX_TRANSPARENT) == 0
                && other.Bounds.IntersectsWith(area) && WindowKind.Of(other) != null && !Overlays.Is(other) && !WindowKind.IsPopupOf(other, window));
        }

        public void Show(Call call)
        {
            call.ThrowIfCancelled();
            if (wasMinimized)
            {
                User32.ShowWindowAsync(window.Handle, User32.SW_SHOWNOACTIVATE);
                call.WaitUntil(() => !window.Minimized, WindowMessaging.AnswerMs);
            }
            Place(window, User32.HWND_TOPMOST);
            User32.RedrawWindow(window.Handle, IntPtr.Zero, IntPtr.Zero, User32.RDW_INVALIDATE | User32.RDW_ERASE | User32.RDW_FRAME | User32.RDW_ALLCHILDREN | User32.RDW_UPDATENOW);
            // Nothing tells another process when the new frame has reached the screen.
            call.Pause(ComposeMs);
            window.RequireResponse();
        }

        public void Dispose()
        {
            // The windows that it owns came up with it. Each owner goes back before them.
            List<Window> raised = order.Where(other => other == window || window.Owns(other)).Reverse().ToList();
            foreach (Window one in raised.Where(one => IsTopmost(one) != topmost.Contains(one)))
            {
                Place(one, topmost.Contains(one) ? User32.HWND_TOPMOST : User32.HWND_NOTOPMOST);
            }
            foreach (Window one in raised)
            {
                Window above = order.TakeWhile(other => other != one).LastOrDefault(other => other.Exists && !one.Owns(other));
                // Going behind a topmost window would make this one topmost.
                if (above.Exists && IsTopmost(above) == topmost.Contains(one)) Place(one, above.Handle);
            }
            if (wasMinimized) User32.ShowWindowAsync(window.Handle, User32.SW_SHOWMINNOACTIVE);
            Lowering.Announce(window.Handle);
            // Until the next frame, a copy of the screen would give this window's pixels as those of its cover.
            Thread.Sleep(ComposeMs);
        }

        private static bool IsTopmost(Window window)
        {
            return (window.ExStyle & User32.WS_EX_TOPMOST) != 0;
        }

        private static void Place(Window one, IntPtr after)
        {
            User32.SetWindowPos(one.Handle, after, 0, 0, 0, 0, OrderOnly);
        }
    }
}
