using System;
using System.Globalization;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>A standard slider. For a WinForms one, UI Automation knows no range, and gives and takes a percentage.</summary>
    internal sealed class Trackbar
    {
        private const int TBS_VERT = 2;
        private const int WS_EX_LAYOUTRTL = 0x400000;
        private const int VK_LEFT = 0x25;
        private const int VK_UP = 0x26;
        private const int VK_RIGHT = 0x27;
        private const int VK_DOWN = 0x28;

        private readonly Window window;
        private readonly int minimum;
        private readonly int maximum;

        public Trackbar(Window window)
        {
            this.window = window;
            minimum = window.Send(WindowMessage.TBM_GETRANGEMIN);
            maximum = window.Send(WindowMessage.TBM_GETRANGEMAX);
        }

        private bool IsVertical
        {
            get { return (window.Style & TBS_VERT) != 0; }
        }

        private int Position
        {
            get { return window.Send(WindowMessage.TBM_GETPOS); }
        }

        public void Fill(Node node)
        {
            node.value = Mirrored(Position).ToString(CultureInfo.InvariantCulture);
            node.min = minimum;
            node.max = maximum;
            if (!node.can.Contains("range")) node.can.Add("range");
        }

        /// <summary>A trackbar that is moved by message tells its app nothing, so the last line of the way is an arrow key's.</summary>
        public void Set(int value, Call call)
        {
            int original = Position;
            int target = Mirrored(Math.Max(minimum, Math.Min(maximum, value)));
            if (target == original) return;
            int direction = target > original ? 1 : -1;
            int line = window.Send(WindowMessage.TBM_GETLINESIZE);
            int step = line > 0 && line <= Math.Abs((long)target - original) ? line : 1;
            int start = target - (direction * step);
            if (step != line) window.Send(WindowMessage.TBM_SETLINESIZE, 0, step);
            try
            {
                window.Send(WindowMessage.TBM_SETPOS, 1, start);
                ControlActions.PressKey(window, Arrow(direction));
                // An app that swallows the key must not be left with a position that it never heard of.
                if (!call.WaitUntil(() => Position != start, WindowMessaging.AnswerMs)) window.Send(WindowMessage.TBM_SETPOS, 1, original);
            }
            finally
            {
                if (step != line && window.Exists) window.Post(WindowMessage.TBM_SETLINESIZE, 0, line);
            }
        }

        private int Arrow(int direction)
        {
            if (IsVertical) return direction > 0 ? VK_DOWN : VK_UP;
            bool mirrored = (window.ExStyle & WS_EX_LAYOUTRTL) != 0;
            return (direction > 0) != mirrored ? VK_RIGHT : VK_LEFT;
        }

        /// <summary>Positions count from the top, and WinForms' values from the bottom.</summary>
        private int Mirrored(int number)
        {
            return IsVertical && ControlClass.IsWinForms(window) ? minimum + maximum - number : number;
        }
    }
}
