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
            Frame frame = args.window == 0 ? ScreenCopy.OfAllMonitors(args.shown) : OfWindow(capture, args, call, out raised);
            var window = new Window(args.window);
            return new GrabResult
            {
                frame = store.Add(frame, args.lasting),
                bounds = Box.Of(frame.Bounds),
                method = frame.Method,
                raised = raised,
                live = args.window == 0 || (!frame.Withholds(window.ClientBounds) && (raised || !CoverOf(window).Exists)),
                blank = frame.IsFlat(frame.Bounds),
                hash = frame.Hash(),
            };
        }

        /// <summary>Makes a copy, since the frame itself may yet be compared with another.</summary>
        public static PaintResult PaintOver(FrameStore store, PaintArgs args)
        {
            Frame source = store.Get(args.frame);
            var copy = new Frame(source.Bounds, source.Method);
            copy.Draw(source);
            foreach (Box area in args.areas) copy.PaintOver(area.ToRectangle());
            return new PaintResult { frame = store.Add(copy, false), hash = copy.Hash() };
        }

        private static Frame OfWindow(GraphicsCapture capture, GrabArgs args, Call call, out bool raised)
        {
            Window window = Window.Existing(args.window);
            raised = false;
            Frame undisturbed = window.Minimized ? null : InPlace(window, args, () => capture.Take(window, call) ?? Print(window));
            if (undisturbed != null && !(args.mayRaise && undisturbed.Withholds(window.ClientBounds) && Overlays.Veil(window))) return undisturbed;
            if (undisturbed != null) undisturbed.Dispose();
            if (!args.mayRaise || !Lowering.Allows(window)) throw Hidden(window);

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
            Window[] own = popups.Concat(new[] { window.Root }).ToArray();
            Frame alone = takeAlone();
            if (alone == null) return CoverOf(window).Exists ? null : ScreenCopy.OfWindows(area, own);
            if (popups.Length == 0 && alone.Bounds == area) return alone;
            using (alone)
            {
                var frame = new Frame(area, alone.Method);
                frame.PaintOver(area);
                frame.Draw(alone);
                foreach (Window popup in popups)
                {
                    using (Frame layer = OfPopup(popup, own)) frame.Draw(layer);
                }
                return frame;
            }
        }

        /// <summary>Where the screen mixes it with another app, the popup is asked to draw itself.</summary>
        private static Frame OfPopup(Window popup, Window[] own)
        {
            Frame copy = ScreenCopy.OfWindows(popup.Bounds, own);
            Frame printed = copy.Withholds(copy.Bounds) ? GdiCapture.Print(popup) : null;
            if (printed == null) return copy;
            copy.Dispose();
            return printed;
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
