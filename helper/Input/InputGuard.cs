using System.Collections.Generic;
using System.Drawing;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Checks, just before each event, that it will reach the window it is meant for.</summary>
    internal sealed class InputGuard
    {
        private const int ReleaseWaitMs = 1000;
        private const int HandOverMs = 300;
        private const int MessagesPerKey = 3;
        private static readonly int[] Modifiers = { User32.VK_SHIFT, User32.VK_CONTROL, User32.VK_MENU, User32.VK_LWIN, User32.VK_RWIN };
        private readonly HashSet<Window> earlierWindows = new HashSet<Window>(Window.TopLevel().Where(window => window.Visible));
        private readonly Window window;
        private readonly int pid;
        private readonly Window owner;
        private readonly bool stay;
        private readonly Call call;

        public InputGuard(Window window, bool stay, Call call)
        {
            this.stay = stay;
            this.window = window;
            this.call = call;
            pid = window.ProcessId;
            owner = window.Owner;
        }

        /// <summary>A modifier that the user holds would mix into what we send.</summary>
        public void RequireFreeKeyboard()
        {
            if (!call.WaitUntil(() => Modifiers.All(key => User32.GetAsyncKeyState(key) >= 0), ReleaseWaitMs))
            {
                throw new HelperException(ErrorCode.DesktopBusy, "Shift, Ctrl, Alt or the Windows key is being held down");
            }
        }

        public void RequireForeground()
        {
            // For a moment between two windows, none is in front.
            call.WaitUntil(() => Window.Foreground.Exists, HandOverMs);
            Window front = Window.Foreground;
            bool openedByInput = front.ProcessId == pid && !earlierWindows.Contains(front);
            bool closedByInput = front.Exists && front == owner && !window.Visible;
            // A window is disabled a moment before its dialog comes to the front.
            bool blocked = stay && window.Exists && !window.Enabled;
            if (!blocked && (front == window || (!stay && (openedByInput || closedByInput)) || WindowKind.IsPopupOf(front, window))) return;
            if (blocked || openedByInput) throw new HelperException(ErrorCode.ModalBlocked, "a dialog has opened over {0}", window);
            throw new HelperException(ErrorCode.ForegroundDenied, "{0} came to the front", front);
        }

        /// <summary>An app answers a message ahead of its input, so one answer does not show that it has taken a key's press, character and release.</summary>
        /// <returns>False if the app does not answer.</returns>
        public bool AwaitEarlierInput()
        {
            for (int round = 0; round < MessagesPerKey && window.Responds(WindowMessaging.AnswerMs); round++) call.Pause(1);
            return window.Responds(WindowMessaging.AnswerMs);
        }

        /// <summary>`over` is a top-level window, or a control that none of its siblings may cover.</summary>
        public void RequireUncovered(Point point, Window over)
        {
            if (!Display.Monitors().Any(monitor => monitor.bounds.ToRectangle().Contains(point)))
            {
                throw new HelperException(ErrorCode.Obscured, "the point " + point.X + "," + point.Y + " is on no monitor");
            }
            Window hit = WindowBelowTooltip(point, over.ProcessId);
            while (!over.Contains(hit) && !hit.Contains(over) && hit.LetsClicksThrough(point)) hit = NextAt(point, hit);
            if (over.Contains(hit) || hit.Contains(over)) return;
            if (over.Root == over && WindowKind.IsPopupOf(hit.Root, over)) return;
            Window cover = hit.Root == over.Root ? hit : hit.Root;
            throw new HelperException(ErrorCode.Obscured, "{0} covers the point " + point.X + "," + point.Y, cover) { Cover = cover };
        }

        private static Window NextAt(Point point, Window control)
        {
            for (Window below = control.SiblingBelow; below.Exists; below = below.SiblingBelow)
            {
                if (below.Visible && below.Enabled && below.OuterBounds.Contains(point)) return below;
            }
            return control.Parent;
        }

        /// <summary>The app's tooltip would swallow a click, and one that the keyboard focus raised stays until the focus moves. So it is hidden.</summary>
        private Window WindowBelowTooltip(Point point, int process)
        {
            Window hit = Window.At(point);
            if (ControlClass.BaseName(hit) != "tooltips_class32" || hit.ProcessId != process) return hit;
            User32.ShowWindowAsync(hit.Handle, User32.SW_HIDE);
            call.WaitUntil(() => !hit.Visible, WindowMessaging.AnswerMs);
            return Window.At(point);
        }
    }
}
