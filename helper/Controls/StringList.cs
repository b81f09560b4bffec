using System;
using System.Collections.Generic;
using System.Drawing;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>A standard list box or combo box. Its messages reach any row at once, where UI Automation can only walk.</summary>
    internal sealed class StringList : RowSource
    {
        private const int MaxShown = 100;
        private const int LBS_MULTIPLESEL = 0x8, LBS_EXTENDEDSEL = 0x800;
        private readonly Window window;
        private readonly Window textHolder;
        private readonly bool combo;
        private char[] buffer = Array.Empty<char>();

        public StringList(Window window)
        {
            this.window = window;
            combo = ControlClass.Of(window) == ControlClass.ComboBox;
            textHolder = combo && ControlClass.IsInComboBoxEx(window) ? window.Parent : window;
        }

        public override int Count
        {
            get { return Math.Max(0, window.Send(combo ? WindowMessage.CB_GETCOUNT : WindowMessage.LB_GETCOUNT)); }
        }

        public override bool GivesWholeText
        {
            get { return true; }
        }

        /// <summary>The list box that shows the rows, if any does. A drop-down is a top-level window, and a thread has only one open.</summary>
        public Window RowWindow
        {
            get
            {
                if (!combo) return window;
                int thread = window.ThreadId;
                return (DroppedDown ? Window.TopLevel() : window.Descendants()).Find(list => list.Visible && list.ThreadId == thread && list.ClassName == "ComboLBox");
            }
        }

        private bool DroppedDown
        {
            get { return window.Send(WindowMessage.CB_GETDROPPEDSTATE) != 0; }
        }

        public static bool Handles(string controlClass)
        {
            return controlClass == ControlClass.ListBox || controlClass == ControlClass.ComboBox;
        }

        public override string[] Cells(int row, Call call)
        {
            return new[] { Text(row) };
        }

        /// <summary>The control searches in its own process, and starts over at its end.</summary>
        public override List<int> RowsWith(string text, bool atStart, int limit, Call call)
        {
            char[] wanted = (text + '\0').ToCharArray();
            uint message = atStart
                ? (combo ? WindowMessage.CB_FINDSTRING : WindowMessage.LB_FINDSTRING)
                : (combo ? WindowMessage.CB_FINDSTRINGEXACT : WindowMessage.LB_FINDSTRINGEXACT);
            var rows = new List<int>();
            for (int last = -1, row; rows.Count < limit; last = row)
            {
                call.ThrowIfCancelled();
                row = textHolder.Send(message, last, wanted, SearchMs);
                if (row <= last) break;
                rows.Add(row);
            }
            return rows;
        }

        public override void Reveal(int row, Call call)
        {
            call.BeforeSending();
            Window list = RowWindow;
            if (list.Exists) list.Send(WindowMessage.LB_SETTOPINDEX, row);
            else window.Send(WindowMessage.CB_SETTOPINDEX, row);
        }

        /// <summary>Completes the control's node, and gives it the rows that the user can see.</summary>
        public void Fill(Node node)
        {
            int count = Count;
            if (combo) FillCombo(node, count);
            else FillList(node, count);
        }

        /// <summary>The proposal if the list has the row there, and otherwise where it has it now.</summary>
        public Point PointOnRow(int row, Point proposal)
        {
            Window list = RowWindow;
            if (!list.Exists) throw new HelperException(ErrorCode.ElementUnavailable, "the list has closed");
            if (IsRowAt(proposal, row, list)) return proposal;
            Rectangle shown = Rectangle.Intersect(PlaceOf(row, list), list.ClientBounds);
            var middle = new Point(shown.X + (shown.Width / 2), shown.Y + (shown.Height / 2));
            if (IsRowAt(middle, row, list)) return middle;
            throw new HelperException(ErrorCode.ElementUnavailable, "the row is no longer in view");
        }

        /// <summary>The answer is the nearest row in 16 bits, and above them whether the point is outside the list.</summary>
        private static bool IsRowAt(Point point, int row, Window list)
        {
            Point client = DpiScale.ToClient(list, point);
            return PlaceOf(row, list).Contains(point) && list.Send(WindowMessage.LB_ITEMFROMPOINT, 0, WindowMessaging.Pack(client.X, client.Y)) == (row & 0xFFFF);
        }

        private static Rectangle PlaceOf(int row, Window list)
        {
            var edges = new int[4];
            list.Send(WindowMessage.LB_GETITEMRECT, row, edges);
            return DpiScale.FromClient(list, Rectangle.FromLTRB(edges[0], edges[1], edges[2], edges[3]));
        }

        /// <summary>A list in which only one row can be selected is asked once.</summary>
        private static Func<int, bool> SelectionOf(Window list)
        {
            if ((list.Style & (LBS_MULTIPLESEL | LBS_EXTENDEDSEL)) != 0) return row => list.Send(WindowMessage.LB_GETSEL, row) > 0;
            int selected = list.Send(WindowMessage.LB_GETCURSEL);
            return row => row == selected;
        }

        private void FillCombo(Node node, int count)
        {
            int selected = window.Send(WindowMessage.CB_GETCURSEL);
            node.editor = window.Descendants().Find(child => ControlClass.Of(child) == ControlClass.Edit).Id;
            if (node.editor != 0) node.states.Remove("focused");
            node.AddState("focused", node.editor != 0 && window.Focus.Id == node.editor && window.Root == Window.Foreground);
            node.SetValue(node.editor != 0 ? new Window(node.editor).Text() : selected >= 0 ? Text(selected) : window.Text());
            node.states.RemoveAll(state => state == "expanded" || state == "collapsed");
            node.AddState("expanded", DroppedDown);
            // A simple combo box always shows its list.
            Window list = RowWindow;
            if (!list.Exists) return;
            node.rowCount = count;
            node.Children.AddRange(RowsInView(node, list, count));
        }

        private void FillList(Node node, int count)
        {
            node.rowCount = count;
            List<Node> rows = RowsInView(node, window, count);
            CheckMarks.AddTo(rows, window);
            node.Children.AddRange(rows);
            if ((window.Style & (LBS_MULTIPLESEL | LBS_EXTENDEDSEL)) == LBS_MULTIPLESEL) node.selectedRows = SelectedRows();
        }

        private int[] SelectedRows()
        {
            var rows = new int[Math.Max(0, window.Send(WindowMessage.LB_GETSELCOUNT))];
            if (rows.Length > 0) Array.Resize(ref rows, Math.Max(0, window.Send(WindowMessage.LB_GETSELITEMS, rows.Length, rows)));
            return rows;
        }

        private List<Node> RowsInView(Node node, Window list, int count)
        {
            var rows = new List<Node>();
            Rectangle client = list.ClientBounds;
            int top = Math.Max(0, list.Send(WindowMessage.LB_GETTOPINDEX));
            Func<int, bool> isSelected = SelectionOf(list);
            bool enabled = window.Enabled;
            for (int row = top; row < Math.Min(count, top + MaxShown); row++)
            {
                Rectangle bounds = PlaceOf(row, list);
                if (!bounds.IntersectsWith(client)) break;
                Node item = Row(node, row, isSelected(row), enabled);
                item.bounds = Box.Of(Rectangle.Intersect(bounds, client));
                rows.Add(item);
            }
            return rows;
        }

        private Node Row(Node list, int row, bool selected, bool enabled)
        {
            var item = new Node { key = list.key + "/" + row, type = UiaControlType.ListItem, name = Node.Shorten(Text(row)), row = row };
            item.AddState("selected", selected);
            item.AddState("disabled", !enabled);
            item.can.Add("select");
            return item;
        }

        private string Text(int row)
        {
            const int Room = 4096;
            int length = textHolder.Send(combo ? WindowMessage.CB_GETLBTEXTLEN : WindowMessage.LB_GETTEXTLEN, row);
            if (length <= 0) return "";
            // These messages take no buffer size, so leave room for an item that grew between the two.
            if (buffer.Length < length + Room) buffer = new char[length + (2 * Room)];
            return new string(buffer, 0, Math.Max(0, textHolder.Send(combo ? WindowMessage.CB_GETLBTEXT : WindowMessage.LB_GETTEXT, row, buffer)));
        }
    }
}
