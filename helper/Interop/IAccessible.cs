using System;
using System.Runtime.InteropServices;

namespace DshComputer.Interop
{
    [ComImport, Guid("618736e0-3c3d-11cf-810c-00aa00389b71"), InterfaceType(ComInterfaceType.InterfaceIsIUnknown)]
    public interface IAccessible
    {
        uint GetTypeInfoCount();
        IntPtr GetTypeInfo(uint index, uint locale);
        void GetIDsOfNames(ref Guid iid, IntPtr names, uint count, uint locale, IntPtr ids);
        void Invoke(int member, ref Guid iid, uint locale, ushort flags, IntPtr arguments, IntPtr result, IntPtr exception, IntPtr wrongArgument);
        IntPtr get_accParent();
        int get_accChildCount();
        IntPtr get_accChild([MarshalAs(UnmanagedType.Struct)] object child);
        IntPtr get_accName([MarshalAs(UnmanagedType.Struct)] object child);
        IntPtr get_accValue([MarshalAs(UnmanagedType.Struct)] object child);
        IntPtr get_accDescription([MarshalAs(UnmanagedType.Struct)] object child);
        [PreserveSig]
        int get_accRole([MarshalAs(UnmanagedType.Struct)] object child, [MarshalAs(UnmanagedType.Struct)] out object role);
        [PreserveSig]
        int get_accState([MarshalAs(UnmanagedType.Struct)] object child, [MarshalAs(UnmanagedType.Struct)] out object state);
    }
}
