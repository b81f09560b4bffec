using System;
using System.Drawing;
using System.Linq;

namespace DshComputer
{
    /// <summary>Chooses how to capture: the way that disturbs least and still shows the window itself.</summary>
    internal static class Screenshots
    {
        /// <summary>The last window that gave PrintWindow nothing. It is not asked again while the screen shows it.</summary>
        private static volatile int unprintable;

        public static GrabResult Grab(FrameStore store, GraphicsCapture capture, GrabArgs args, Call call)
        {
            bool raised = false;
            Frame frame = args.window == 0 ? GdiCapture.CopyScreen(Display.VirtualScreen) : OfWindow(capture, args, call, out raised);
            foreach (Box hidden in args.blank ?? Enumerable.Empty<Box>()) frame.PaintOver(hidden.ToRectangle());
            return new GrabResult
            {
                frame = store.Add(frame),
                bounds = Box.Of(frame.Bounds),
                method = frame.Method,
                raised = raised,
                live = raised || args.window == 0 || !CoverOf(new Window(args.window)).Exists,
                blank = frame.IsFlat(frame.Bounds),
                hash = frame.Hash(),
            };
        }

        private static Frame OfWindow(GraphicsCapture capture, GrabArgs args, Call call, out bool raised)
        {
            Window window = Window.Existing(args.window);
            raised = false;
            Frame undisturbed = window.Minimized ? null : InPlace(window, args, () => capture.Take(window, call) ?? Print(window));
            if (undisturbed != null) return undisturbed;
            if (!args.mayRaise) throw Hidden(window);

            window.RequireResponse();
            using (var exposure = new Exposure(window))
            {
                raised = true;
                exposure.Show(call);
                Frame exposed = InPlace(window, args, () => GdiCapture.Print(window));
                if (exposed == null) throw Hidden(window);
                return exposed;
            }
        }

        private static Frame InPlace(Window window, GrabArgs args, Func<Frame> takeAlone)
        {
            Window[] popups = Popups(args);
            Rectangle area = popups.Aggregate(window.Bounds, (all, popup) => Rectangle.Union(all, popup.Bounds));
            if (area.Width == 0 || area.Height == 0) throw new HelperException(ErrorCode.ScreenshotUnavailable, "{0} has no size", window);
            Frame alone = takeAlone();
            if (alone == null) return CoverOf(window).Exists ? null : GdiCapture.CopyScreen(area);
            if (popups.Length == 0 && alone.Bounds == area) return alone;
            using (alone)
            {
                var frame = new Frame(area, alone.Method);
                frame.Draw(alone);
                foreach (Window popup in popups)
                {
                    using (Frame layer = GdiCapture.CopyScreen(popup.Bounds)) frame.Draw(layer);
                }
                return frame;
            }
        }

        private static Frame Print(Window window)
        {
            if (window.Id == unprintable && !CoverOf(window).Exists) return null;
            Frame frame = GdiCapture.Print(window);
            if (frame == null) unprintable = window.Id;
            return frame;
        }

        private static Window[] Popups(GrabArgs args)
        {
            return (args.popups ?? Array.Empty<int>()).Select(id => new Window(id)).Where(popup => popup.Visible && popup.Bounds.Width > 0 && popup.Bounds.Height > 0).ToArray();
        }

        private static Window CoverOf(Window window)
        {
            return Exposure.Cover(window, window.Bounds);
        }

        private static HelperException Hidden(Window window)
        {
            if (window.Minimized) return new HelperException(ErrorCode.ScreenshotUnavailable, "{0} is minimised", window);
            return new HelperException(ErrorCode.ScreenshotUnavailable, "{0} covers {1}", CoverOf(window), window);
        }
    }
}
