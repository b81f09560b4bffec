using System;
using System.Collections.Generic;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Remembers which window the user had in front, from our first input until the foreground is given back.</summary>
    internal static class BorrowedForeground
    {
        private const uint GUI_INMOVESIZE = 0x2, GUI_INMENUMODE = 0x4;
        private const int DeactivationMs = 200;
        private static readonly object Gate = new object();

        /// <summary>The windows that showed before the work began. Null while none is under way.</summary>
        private static HashSet<Window> earlier;
        private static Window home;
        private static Window worked;
        private static int workedProcess;

        /// <summary>What was in front when the last call ended without giving it back.</summary>
        private static Window left;

        /// <summary>The app is in the middle of something that would end with the foreground or a move of the pointer, or has yet to take our input.</summary>
        public static bool IsNeeded
        {
            get
            {
                HashSet<Window> known = earlier;
                if (known == null) return false;
                Window front = Window.Foreground;
                if (!worked.Responds(WindowMessaging.AnswerMs)) return true;
                GUITHREADINFO input = front.ThreadInfo;
                if ((input.flags & (GUI_INMOVESIZE | GUI_INMENUMODE)) != 0 || new Window(input.hwndCapture).Exists) return true;
                if (!known.Contains(front) && front.ProcessId == workedProcess && IsPalette(front)) return true;
                return Window.TopLevel().Any(other => !known.Contains(other) && other.Visible && other.Bounds.Width > 1 && !other.Cloaked
                    && (other.ProcessId == workedProcess || front.Owns(other)) && WindowKind.Of(other) == WindowKind.Popup && !IsPassingTooltip(other));
            }
        }

        /// <summary>Precedes bringing the window to the front for input.</summary>
        public static void Borrow(Window window)
        {
            lock (Gate)
            {
                Window front = Window.Foreground;
                if (earlier == null || (left.Id != 0 && left != front))
                {
                    earlier = new HashSet<Window>(Window.TopLevel().Where(other => other.Visible));
                    home = front;
                }
                // The user has gone to another of their windows between two steps.
                else if (worked.Visible && front.ProcessId != workedProcess && earlier.Contains(front))
                {
                    home = front;
                }
                left = new Window(0);
                worked = window;
                workedProcess = window.ProcessId;
            }
        }

        /// <summary>A later call may give it back, unless another window has come to the front by then.</summary>
        public static void Keep()
        {
            lock (Gate)
            {
                if (left.Id == 0) left = Window.Foreground;
            }
        }

        /// <summary>What is in front now is meant to be there.</summary>
        public static void Disown()
        {
            lock (Gate) home = new Window(0);
        }

        /// <summary>True if the app that we work in has lost the foreground to it, and has had its turn to react.</summary>
        public static bool GiveBack(UiaSession uia, Call call)
        {
            Window front = Window.Foreground;
            bool due;
            lock (Gate)
            {
                due = earlier != null && CanReturnHome(front) && IsOurDoing(front);
                earlier = null;
            }
            if (!due) return false;
            Bookmark bookmark = front.ProcessId == workedProcess ? new Bookmark(front, uia) : null;
            Activation.Activate(home, call);
            if (bookmark == null) return false;
            // An app learns of it from its input queue, and answers messages ahead of that.
            call.WaitUntil(() => front.ThreadInfo.hwndActive != front.Handle, DeactivationMs);
            front.AwaitLull(DeactivationMs);
            bookmark.NoteLeft();
            Bookmarks.Add(bookmark);
            return true;
        }

        /// <summary>A window without a frame has no button to close it, and so goes when it loses the foreground, unless it is modal.</summary>
        private static bool IsPalette(Window window)
        {
            return WindowKind.IsFrameless(window) && (!window.Owner.Exists || window.Owner.Enabled);
        }

        /// <summary>One comes up wherever the pointer rests after a click. A hover asks for its own to stay, and a balloon is the app's message.</summary>
        private static bool IsPassingTooltip(Window popup)
        {
            const int TTS_BALLOON = 0x40;
            if (ControlClass.BaseName(popup) == "tooltips_class32") return (popup.Style & TTS_BALLOON) == 0;
            return (popup.ExStyle & User32.WS_EX_TRANSPARENT) != 0 || popup.ClassName.IndexOf("tooltip", StringComparison.OrdinalIgnoreCase) >= 0;
        }

        private static bool CanReturnHome(Window front)
        {
            bool isUsable = earlier.Contains(home) && home.Visible && home.Enabled && !home.Minimized && !home.Cloaked && WindowKind.Of(home) == WindowKind.Normal;
            // What the user's own window has opened stays in front of it.
            return front != home && isUsable && worked != home && !home.Owns(front);
        }

        /// <summary>False if the user has switched windows, or if the input was there to bring up another app, as on the taskbar or in Start.</summary>
        private static bool IsOurDoing(Window front)
        {
            if (front.ClassName == "Windows.UI.Core.CoreWindow") return false;
            if (!worked.Visible) return !front.Exists || front.ProcessId == workedProcess || earlier.Contains(front);
            if (front == worked || worked.Owns(front)) return true;
            return front.ProcessId == workedProcess && !earlier.Contains(front) && WindowKind.Of(worked) == WindowKind.Normal;
        }
    }
}
