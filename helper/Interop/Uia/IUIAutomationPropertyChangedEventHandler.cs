using System;
using System.Runtime.InteropServices;

namespace DshComputer.Interop
{
    [ComImport, Guid("40cd37d4-c756-4b0c-8c6f-bddfeeb13b50"), InterfaceType(ComInterfaceType.InterfaceIsIUnknown)]
    public interface IUIAutomationPropertyChangedEventHandler
    {
        void HandlePropertyChangedEvent(IntPtr sender, int propertyId, [MarshalAs(UnmanagedType.Struct)] object newValue);
    }
}
