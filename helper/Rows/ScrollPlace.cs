using System;
using System.Diagnostics;
using System.Linq;
using System.Threading;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Where a list was scrolled to. A virtualised list creates a row only by scrolling to it, and a read must leave no trace.</summary>
    internal sealed class ScrollPlace : IDisposable
    {
        private const double NoScroll = -1;

        /// <summary>WPF rounds a position down to a whole row.</summary>
        private const double RoundingMargin = 1e-7;
        private const int LayoutMs = 2000;
        private const int SteadyMs = 150;
        private const int PollMs = 5;
        private readonly IUIAutomationElement list;
        private readonly double[] start;

        private ScrollPlace(IUIAutomationElement list)
        {
            this.list = list;
            start = Position();
        }

        /// <summary>Null for a list that has all its rows. A tree item's rows are scrolled by its tree.</summary>
        public static ScrollPlace Keep(UiaSession uia, IUIAutomationElement list)
        {
            if (!list.Is(UiaProperty.IsItemContainerPatternAvailable)) return null;
            return new ScrollPlace(uia.UpToWindow(list).FirstOrDefault(outer => outer.GetCurrentPattern(UiaPattern.Scroll) != null) ?? list);
        }

        public void Dispose()
        {
            double[] left = Position();
            // With narrower rows in view it may no longer scroll sideways, and would refuse to.
            double[] goal = start.Zip(left, (was, now) => now == was || now == NoScroll ? NoScroll : was).ToArray();
            if (goal.All(percent => percent == NoScroll)) return;
            list.Pattern<IUIAutomationScrollPattern>(UiaPattern.Scroll).SetScrollPercent(goal[0], goal[1]);
            // It moves only at the next layout.
            for (var clock = Stopwatch.StartNew(); Position().SequenceEqual(left) && clock.ElapsedMilliseconds < LayoutMs;) Thread.Sleep(PollMs);
            if (goal[0] != NoScroll) HoldSideways(goal[0]);
        }

        /// <summary>A DataGrid that has scrolled to a column does so again once it is idle, which may be only now.</summary>
        private void HoldSideways(double percent)
        {
            var steady = Stopwatch.StartNew();
            for (var clock = Stopwatch.StartNew(); steady.ElapsedMilliseconds < SteadyMs && clock.ElapsedMilliseconds < LayoutMs; Thread.Sleep(PollMs))
            {
                double now = Position()[0];
                if (now == NoScroll || Math.Abs(now - percent) < 1) continue;
                list.Pattern<IUIAutomationScrollPattern>(UiaPattern.Scroll).SetScrollPercent(percent, NoScroll);
                steady.Restart();
            }
        }

        private double[] Position()
        {
            return new[] { UiaProperty.ScrollHorizontalScrollPercent, UiaProperty.ScrollVerticalScrollPercent }
                .Select(property => list.GetCurrentPropertyValueEx(property, true) as double?)
                .Select(percent => percent >= 0 ? Math.Min(100, percent.Value + (percent > 0 ? RoundingMargin : 0)) : NoScroll)
                .ToArray();
        }
    }
}
