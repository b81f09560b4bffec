using System;
using System.Diagnostics;
using System.Drawing;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Keeps the clicks of two requests from joining into a double click, which would open what was only to be selected.</summary>
    internal sealed class SeparateClicks
    {
        private const int SM_CXDOUBLECLK = 36;
        private const int SM_CYDOUBLECLK = 37;

        /// <summary>A message's time moves in steps of the system's tick.</summary>
        private const int MarginMs = 40;
        private readonly Stopwatch sinceLast = new Stopwatch();
        private Point? last;

        public void Note(Point? point)
        {
            last = point;
            sinceLast.Restart();
        }

        public void AwaitGap(Point next, Call call)
        {
            if (!last.HasValue) return;
            bool near = Math.Abs(next.X - last.Value.X) <= User32.GetSystemMetrics(SM_CXDOUBLECLK) && Math.Abs(next.Y - last.Value.Y) <= User32.GetSystemMetrics(SM_CYDOUBLECLK);
            if (near) call.Pause((int)Math.Max(0, User32.GetDoubleClickTime() + MarginMs - sinceLast.ElapsedMilliseconds));
        }
    }
}
