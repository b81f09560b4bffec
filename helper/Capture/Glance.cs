using System.Collections.Generic;
using System.Drawing;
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
        private const int LullMs = 50;

        /// <summary>Null unless all of the window can be seen.</summary>
        [DataMember(EmitDefaultValue = false)] public string hash;
        [DataMember(EmitDefaultValue = false)] public List<Box> changed;

        internal static Glance Take(GlanceArgs args)
        {
            var window = new Window(args.window);
            // The pixels of an app that is at work keep still too, and change just after.
            window.AwaitLull(LullMs);
            Rectangle area = window.ClientBounds;
            bool shown = window.Visible && !window.Minimized && !window.Cloaked && area.Width > 0 && area.Height > 0;
            if (!shown || !Display.VirtualScreen.Contains(area)) return new Glance();
            Glance glance = Repaints.Take(area, window.Caret, args.since);
            using (Region others = Visibility.OfOthers(area, other => other == window.Root || WindowKind.IsPopupOf(other, window)))
            {
                return others.IsVisible(area) ? new Glance() : glance;
            }
        }
    }
}
