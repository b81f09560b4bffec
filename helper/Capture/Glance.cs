using System.Collections.Generic;
using System.Drawing;
using System.Linq;
using System.Runtime.Serialization;

namespace DshComputer
{
    [DataContract]
    public sealed class GlanceArgs
    {
        [DataMember] public int window;
        [DataMember] public string since;
    }

    /// <summary>A hash of what a window shows, which tells that it has stayed the same for far less than a read of its tree.</summary>
    [DataContract]
    public sealed class Glance
    {
        /// <summary>Null unless all of the window can be seen.</summary>
        [DataMember(EmitDefaultValue = false)] public string hash;
        [DataMember(EmitDefaultValue = false)] public List<Box> changed;

        internal static Glance Take(GlanceArgs args)
        {
            var window = new Window(args.window);
            Rectangle area = window.ClientBounds;
            bool shown = window.Visible && !window.Minimized && !window.Cloaked && area.Width > 0 && area.Height > 0;
            if (!shown || !Display.VirtualScreen.Contains(area) || Exposure.Cover(window, area).Exists) return new Glance();
            using (Frame frame = ScreenCopy.OfWindows(area, Window.TopLevel().Where(other => other == window.Root || (other.Visible && WindowKind.IsPopupOf(other, window))).ToArray()))
            {
                if (frame.Withholds(area)) return new Glance();
                // Its blinking is no change.
                frame.PaintOver(window.Caret);
                string hash = frame.Hash();
                return new Glance { hash = hash, changed = args.since == null ? null : Repaints.Since(args.since, frame, hash) };
            }
        }
    }
}
