using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using DshComputer.Interop;

namespace DshComputer
{
    /// <summary>
    /// A checked list box is a list box that draws its own rows, so no message tells of its marks. MSAA does, and reaches a row
    /// by its number.
    /// </summary>
    internal static class CheckMarks
    {
        public static void AddTo(List<Node> rows, Window list)
        {
            if (rows.Count == 0 || !ControlClass.DrawsOwnRows(list)) return;
            Guid iid = typeof(IAccessible).GUID;
            IAccessible accessible;
            if (Oleacc.AccessibleObjectFromWindow(list.Handle, Oleacc.OBJID_CLIENT, ref iid, out accessible) != 0 || accessible == null) return;
            try
            {
                object role;
                if (accessible.get_accRole(ChildId(rows[0]), out role) != 0 || !Oleacc.ROLE_SYSTEM_CHECKBUTTON.Equals(role)) return;
                foreach (Node row in rows) Mark(row, accessible);
            }
            finally
            {
                Marshal.ReleaseComObject(accessible);
            }
        }

        private static void Mark(Node row, IAccessible accessible)
        {
            object state;
            if (accessible.get_accState(ChildId(row), out state) != 0 || !(state is int)) return;
            bool mixed = ((int)state & Oleacc.STATE_SYSTEM_MIXED) != 0;
            row.can.Add("toggle");
            row.AddState("mixed", mixed);
            row.AddState("checked", !mixed && ((int)state & Oleacc.STATE_SYSTEM_CHECKED) != 0);
        }

        private static int ChildId(Node row)
        {
            return row.row.Value + 1;
        }
    }
}
