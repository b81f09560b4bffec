using System;
using System.Drawing;
using System.Globalization;
using System.Runtime.Serialization;
using DshComputer.Interop;

namespace DshComputer
{
    [DataContract]
    public sealed class ClickPointArgs
    {
        [DataMember] public string key;

        /// <summary>The control that draws the element, or 0.</summary>
        [DataMember] public int hwnd;
        [DataMember] public int x;
        [DataMember] public int y;

        /// <summary>"check" or "expander" asks for that part of a row, and gets no point where the control cannot say.</summary>
        [DataMember] public string part;
    }

    [DataContract]
    public sealed class ClickPoint
    {
        [DataMember(EmitDefaultValue = false)] public int? x;
        [DataMember(EmitDefaultValue = false)] public int? y;
        [DataMember(EmitDefaultValue = false)] public string cover;

        internal static ClickPoint At(Point point)
        {
            return new ClickPoint { x = point.X, y = point.Y };
        }
    }

    /// <summary>Finds a point at which the system itself says that an element is.</summary>
    internal sealed class ClickPoints
    {
        private readonly UiaSession uia;

        public ClickPoints(UiaSession uia)
        {
            this.uia = uia;
        }

        private static ClickPoint PartOfRow(Window host, Point inRow, bool checkBox)
        {
            using (ItemHitTest control = ItemHitTest.For(host))
            {
                Point? found = control == null ? null : control.PartLeftOf(inRow, checkBox);
                return found.HasValue ? ClickPoint.At(found.Value) : new ClickPoint();
            }
        }

        public ClickPoint Find(ClickPointArgs args, Call call)
        {
            var host = new Window(args.hwnd);
            var proposal = new Point(args.x, args.y);
            if (args.part != null) return PartOfRow(host, proposal, args.part == "check");
            int slash = args.key.LastIndexOf('/');
            int row;
            if (slash > 0 && StringList.Handles(ControlClass.Of(host)) && int.TryParse(args.key.Substring(slash + 1), NumberStyles.None, CultureInfo.InvariantCulture, out row))
            {
                return ClickPoint.At(new StringList(host).PointOnRow(row, proposal));
            }
            // An app that is inside an earlier call would answer no other.
            if (host.Exists && PendingCalls.Block(host)) return ClickPoint.At(proposal);
            return new PointSearch(uia, uia.Recall(args.key), host).Run(proposal, call);
        }

        /// <summary>Where an element of the window is now. Empty if it has gone or does not say.</summary>
        public Rectangle BoundsNow(string key, Window window)
        {
            return IfKnown(key, window, element => PointSearch.BoundsOf(element.BuildUpdatedCache(uia.IdentityRequest)));
        }

        /// <summary>Whether the system says that another element would get a click at this point.</summary>
        public bool IsCovered(string key, Window window, Point point)
        {
            return IfKnown(key, window, element => new PointSearch(uia, element, Window.At(point)).IsCoveredAt(point));
        }

        private T IfKnown<T>(string key, Window window, Func<IUIAutomationElement, T> read)
        {
            if (PendingCalls.Block(window)) return default(T);
            try
            {
                return read(uia.Recall(key));
            }
            catch (Exception error)
            {
                if (HelperException.From(error).Code != ErrorCode.ElementUnavailable) throw;
                return default(T);
            }
        }
    }
}
