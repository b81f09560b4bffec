using System;
using System.Collections.Generic;
using System.Drawing;
using System.Linq;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>Asks a standard list view or tree view where a click would take an item. An item's rectangle holds more than that.</summary>
    internal sealed class ItemHitTest : IDisposable
    {
        /// <summary>LVHT_ONITEMICON and LVHT_ONITEMLABEL, which the TVHT_ flags equal.</summary>
        private const int OnIconOrLabel = 0x2 | 0x4;
        private const int LVHT_ONITEMSTATEICON = 0x8;
        private const int TVHT_ONITEMBUTTON = 0x10;
        private const int TVHT_ONITEMSTATEICON = 0x40;
        private const int LVIR_LABEL = 2;

        /// <summary>Less than half the width of the smallest expander.</summary>
        private const int ScanPixels = 3;
        private readonly Window control;
        private readonly RemoteBuffer buffer;
        private readonly bool isTree;

        private ItemHitTest(Window control, RemoteBuffer buffer, bool isTree)
        {
            this.control = control;
            this.buffer = buffer;
            this.isTree = isTree;
        }

        /// <summary>Null for any other control, and for one that cannot be asked.</summary>
        public static ItemHitTest For(Window control)
        {
            string name = ControlClass.BaseName(control);
            RemoteBuffer buffer = name == "syslistview32" || name == "systreeview32" ? RemoteBuffer.For(control) : null;
            return buffer == null ? null : new ItemHitTest(control, buffer, name == "systreeview32");
        }

        /// <summary>False on a check box or an expander, and on the empty part of a row.</summary>
        public bool IsOnItem(Point point)
        {
            int[] info = Ask(isTree ? WindowMessage.TVM_HITTEST : WindowMessage.LVM_HITTEST, point);
            int flags = info[2];
            // A list view that selects whole rows sets all three flags for the rest of a row.
            bool onCheckBox = !isTree && (flags & LVHT_ONITEMSTATEICON) != 0;
            return (flags & OnIconOrLabel) != 0 && !onCheckBox;
        }

        /// <summary>Where the text of the list view's row at this point begins, and its middle. A short text fills little of its column.</summary>
        public IEnumerable<Point> LabelPoints(Point inRow)
        {
            int row = isTree ? -1 : Ask(WindowMessage.LVM_SUBITEMHITTEST, inRow)[3];
            var edges = new[] { LVIR_LABEL, 0, 0, 0 };
            if (row < 0 || buffer.Send(WindowMessage.LVM_GETITEMRECT, row, edges) == 0) yield break;
            Rectangle label = DpiScale.FromClient(control, Rectangle.FromLTRB(edges[0], edges[1], edges[2], edges[3]));
            int middle = label.Top + (label.Height / 2);
            yield return new Point(label.Left + Math.Min(label.Width / 2, label.Height / 3), middle);
            yield return new Point(label.Left + (label.Width / 2), middle);
        }

        /// <summary>The middle of the check box or expander of the row at this point. Null if it has none in view.</summary>
        public Point? PartLeftOf(Point inRow, bool checkBox)
        {
            if (!isTree && !checkBox) return null;
            int part = !isTree ? LVHT_ONITEMSTATEICON : checkBox ? TVHT_ONITEMSTATEICON : TVHT_ONITEMBUTTON;
            Point? label = isTree ? inRow : LabelPoints(inRow).Cast<Point?>().FirstOrDefault();
            if (!label.HasValue) return null;
            var hits = new List<int>();
            for (int x = label.Value.X; x >= control.ClientBounds.Left; x -= ScanPixels)
            {
                int flags = Ask(isTree ? WindowMessage.TVM_HITTEST : WindowMessage.LVM_HITTEST, new Point(x, label.Value.Y))[2];
                if ((flags & part) != 0 && (flags & OnIconOrLabel) == 0) hits.Add(x);
                else if (hits.Count > 0) break;
            }
            return hits.Count == 0 ? (Point?)null : new Point(hits[hits.Count / 2], label.Value.Y);
        }

        /// <summary>The number of the state image of the tree view's item at this point, or 0.</summary>
        public int StateImageAt(Point point)
        {
            const int TVIS_STATEIMAGEMASK = 0xF000;
            int[] info = Ask(WindowMessage.TVM_HITTEST, point);
            long item = buffer.PointerBytes == sizeof(int) ? (uint)info[3] : ((long)info[5] << 32) | (uint)info[4];
            return item == 0 ? 0 : (control.Send(WindowMessage.TVM_GETITEMSTATE, item, TVIS_STATEIMAGEMASK) & TVIS_STATEIMAGEMASK) >> 12;
        }

        public void Dispose()
        {
            buffer.Dispose();
        }

        /// <summary>LVHITTESTINFO and TVHITTESTINFO both begin with the point and the flags. A list view's row comes next.</summary>
        private int[] Ask(uint message, Point point)
        {
            Point client = DpiScale.ToClient(control, point);
            var info = new[] { client.X, client.Y, 0, -1, 0, 0 };
            buffer.Send(message, 0, info);
            return info;
        }
    }
}
