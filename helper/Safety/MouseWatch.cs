using System;
using System.Linq;
using System.Runtime.InteropServices;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Cancels a call when the user takes the mouse. The hook exists only meanwhile, as it delays every movement.</summary>
    internal sealed class MouseWatch : IDisposable
    {
        private const int JitterPixels = 40;
        private const int RememberedPlaces = 64;
        private static readonly int[] ButtonReleases = { 0x202, 0x205, 0x208, 0x20C };
        private static readonly LowLevelHook Hook = LowLevelHook.Watching(User32.WH_MOUSE_LL, Hear);
        private static volatile MouseWatch current;
        private readonly Call call;

        /// <summary>Where programs last put the pointer. Jitter may be reported around a place that it has just left.</summary>
        private readonly POINT[] places;
        private int placed;

        public MouseWatch(Call call)
        {
            this.call = call;
            POINT start;
            User32.GetCursorPos(out start);
            places = Enumerable.Repeat(start, RememberedPlaces).ToArray();
            current = this;
            Hook.Install();
        }

        public void Dispose()
        {
            // An abandoned worker may get here while a later call is being watched.
            if (current != this) return;
            current = null;
            Hook.Remove();
        }

        private static void Hear(IntPtr message, IntPtr data)
        {
            MouseWatch watch = current;
            if (watch != null) watch.Judge(message.ToInt32(), Marshal.PtrToStructure<MSLLHOOKSTRUCT>(data));
        }

        private void Judge(int message, MSLLHOOKSTRUCT mouse)
        {
            if ((mouse.flags & User32.LLMHF_INJECTED) != 0) places[placed++ % RememberedPlaces] = mouse.pt;
            else if (message == WindowMessage.WM_MOUSEMOVE ? !IsJitter(mouse.pt) : !ButtonReleases.Contains(message))
            {
                call.Cancel(new HelperException(ErrorCode.Stopped, "the user took the mouse") { StoppedBy = "mouse" });
            }
        }

        private bool IsJitter(POINT point)
        {
            return places.Any(place => Math.Abs(point.x - place.x) <= JitterPixels && Math.Abs(point.y - place.y) <= JitterPixels);
        }
    }
}
