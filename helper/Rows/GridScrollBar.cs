using System;
using System.Linq;
using System.Runtime.InteropServices;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>The vertical scroll bar of a grid that offers no scrolling of its own, as a WinForms one does not.</summary>
    internal sealed class GridScrollBar
    {
        private const int SB_CTL = 2;
        private const int SBS_VERT = 1;
        private const uint SIF_ALL = 0x17;
        private const int SB_THUMBPOSITION = 4;
        private const int SB_THUMBTRACK = 5;
        private const int SB_ENDSCROLL = 8;
        private readonly Window bar;
        private readonly SCROLLINFO info;

        private GridScrollBar(Window bar, SCROLLINFO info)
        {
            this.bar = bar;
            this.info = info;
        }

        /// <summary>How much of the content lies before the view, from 0 to 1.</summary>
        public double FractionPassed
        {
            get { return (double)(info.nPos - info.nMin) / (info.nMax - info.nMin); }
        }

        public static Window WindowIn(Window grid)
        {
            if (!grid.Exists) return default(Window);
            return grid.Descendants().FirstOrDefault(child => child.Visible && ControlClass.BaseName(child) == "scrollbar" && (child.Style & SBS_VERT) != 0);
        }

        /// <summary>Null if the grid shows none.</summary>
        public static GridScrollBar Of(Window grid)
        {
            Window bar = WindowIn(grid);
            var info = new SCROLLINFO { cbSize = Marshal.SizeOf<SCROLLINFO>(), fMask = SIF_ALL };
            return bar.Exists && User32.GetScrollInfo(bar.Handle, SB_CTL, ref info) && info.nMax > info.nMin ? new GridScrollBar(bar, info) : null;
        }

        /// <summary>Starts where the row lies if all are of one height, and looks outward from there. Scrolls back if it is nowhere.</summary>
        public bool Seek(int row, int count, Func<bool> isShown, Call call)
        {
            int page = Math.Max(1, (int)info.nPage);
            int last = Math.Max(info.nMin, info.nMax - page + 1);
            int step = Math.Max(1, page / 2);
            int guess = info.nMin + (int)((row + 0.5) / count * (info.nMax - info.nMin)) - step;
            Func<int, bool> showsAt = position =>
            {
                call.ThrowIfCancelled();
                DragTo(Math.Max(info.nMin, Math.Min(last, position)));
                return isShown();
            };
            if (showsAt(guess)) return true;
            for (int distance = step; guess + distance - step < last || guess - distance + step > info.nMin; distance += step)
            {
                if (guess + distance - step < last && showsAt(guess + distance)) return true;
                if (guess - distance + step > info.nMin && showsAt(guess - distance)) return true;
            }
            DragTo(info.nPos);
            return false;
        }

        /// <summary>The message holds only 16 bits of the position, so the app asks the bar for it.</summary>
        private void DragTo(int position)
        {
            foreach (int step in new[] { SB_THUMBTRACK, SB_THUMBPOSITION })
            {
                bar.Send(WindowMessage.SBM_SETPOS, position, 1);
                bar.Parent.Send(WindowMessage.WM_VSCROLL, WindowMessaging.Pack(step, position), bar.Id);
            }
            bar.Parent.Send(WindowMessage.WM_VSCROLL, SB_ENDSCROLL, bar.Id);
        }
    }
}
