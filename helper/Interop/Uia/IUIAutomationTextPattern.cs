using System;
using System.Runtime.InteropServices;

namespace DshComputer.Interop
{
    [ComImport, Guid("32eba289-3583-42c9-9c59-3b6d9a1e9b6a"), InterfaceType(ComInterfaceType.InterfaceIsIUnknown)]
    public interface IUIAutomationTextPattern
    {
        IUIAutomationTextRange RangeFromPoint(POINT point);
        IUIAutomationTextRange RangeFromChild(IUIAutomationElement element);
        IUIAutomationTextRangeArray GetSelection();
        IntPtr GetVisibleRanges();
        IUIAutomationTextRange get_DocumentRange();
    }
}
