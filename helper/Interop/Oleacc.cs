using System;
using System.Runtime.InteropServices;

namespace DshComputer.Interop
{
    internal static class Oleacc
    {
        public const int OBJID_CLIENT = -4;
        public const int OBJID_NATIVEOM = -16;
        public const int ROLE_SYSTEM_CHECKBUTTON = 0x2C;
        public const int STATE_SYSTEM_SELECTED = 0x2;
        public const int STATE_SYSTEM_CHECKED = 0x10;
        public const int STATE_SYSTEM_MIXED = 0x20;
        public const int SELFLAG_TAKEFOCUS = 1;
        public const int SELFLAG_TAKESELECTION = 2;

        [DllImport("oleacc.dll")]
        public static extern int AccessibleObjectFromWindow(IntPtr hwnd, int objectId, ref Guid iid, out IAccessible accessible);

        [DllImport("oleacc.dll", EntryPoint = "AccessibleObjectFromWindow")]
        public static extern int NativeObjectFromWindow(IntPtr hwnd, int objectId, ref Guid iid, [MarshalAs(UnmanagedType.IUnknown)] out object native);
    }
}
