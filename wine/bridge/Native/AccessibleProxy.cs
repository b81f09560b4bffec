using System.Runtime.InteropServices;

namespace DshComputer.Bridge;

/// <summary>
/// An IAccessible of another process, called through its vtable. The wrapper that .NET would make asks each new object
/// for five more interfaces, and those round trips were most of the first reading of a window.
/// Every method returns its HRESULT: Wine's stock objects refuse many calls, and exceptions are slow.
/// </summary>
internal sealed unsafe class AccessibleProxy
{
    private const ushort VT_EMPTY = 0, VT_I4 = 3, VT_DISPATCH = 9;

    private static readonly Guid Id = new("618736e0-3c3d-11cf-810c-00aa00389b71");

    private readonly nint self;

    private AccessibleProxy(nint self) => this.self = self;

    ~AccessibleProxy() => Marshal.Release(self);

    /// <summary>Places in the vtable, from oleacc.h.</summary>
    private enum Slot
    {
        ChildCount = 8,
        Child = 9,
        Name = 10,
        Value = 11,
        Role = 13,
        State = 14,
        Help = 15,
        DefaultAction = 20,
        Select = 21,
        Location = 22,
        HitTest = 24,
        DoDefaultAction = 25,
        PutValue = 27,
    }

    /// <summary>The object in a window's answer to WM_GETOBJECT.</summary>
    public static AccessibleProxy? FromAnswer(nint reference) =>
        ObjectFromLresult(reference, Id, 0, out nint pointer) == 0 && pointer != 0 ? new AccessibleProxy(pointer) : null;

    public int GetName(int childId, out string? name) => GetText(Slot.Name, childId, out name);

    public int GetValue(int childId, out string? value) => GetText(Slot.Value, childId, out value);

    public int GetHelp(int childId, out string? help) => GetText(Slot.Help, childId, out help);

    public int GetDefaultAction(int childId, out string? action) => GetText(Slot.DefaultAction, childId, out action);

    public int GetRole(int childId, out int role) => GetNumber(Slot.Role, childId, out role);

    public int GetState(int childId, out int state) => GetNumber(Slot.State, childId, out state);

    /// <summary>A number that the object gives as a UIA provider; 0 if it is none, or has no such property.</summary>
    public int GetProviderNumber(int propertyId, out int number)
    {
        ProviderTypeLibrary.Register();
        number = 0;
        Guid id = ProviderTypeLibrary.ProviderId;
        int result = Finish(Marshal.QueryInterface(self, ref id, out nint provider));
        if (result < 0)
        {
            return result;
        }

        Variant found = default;
        result = ((delegate* unmanaged[Stdcall]<nint, int, Variant*, int>)(*(void***)provider)[ProviderTypeLibrary.GetPropertyValueSlot])(provider, propertyId, &found);
        number = found.Type == VT_I4 ? unchecked((int)found.Value) : 0;
        _ = VariantClear(&found);
        Marshal.Release(provider);
        return result;
    }

    public int GetChildCount(out int count)
    {
        int found = 0;
        int result = Finish(((delegate* unmanaged[Stdcall]<nint, int*, int>)Method(Slot.ChildCount))(self, &found));
        count = found;
        return result;
    }

    public int GetChild(int childId, out AccessibleProxy? child)
    {
        nint dispatch = 0;
        int result = Call(Slot.Child, childId, &dispatch);
        child = null;
        if (dispatch != 0)
        {
            Guid id = Id;
            child = Marshal.QueryInterface(dispatch, ref id, out nint pointer) == 0 ? new AccessibleProxy(pointer) : null;
            Marshal.Release(dispatch);
        }

        return result;
    }

    public int GetLocation(int childId, out Rectangle bounds)
    {
        int x = 0, y = 0, width = 0, height = 0;
        var child = new Variant(childId);
        var locate = (delegate* unmanaged[Stdcall]<nint, int*, int*, int*, int*, Variant*, int>)Method(Slot.Location);
        int result = Finish(locate(self, &x, &y, &width, &height, &child));
        bounds = new Rectangle(x, y, width, height);
        return result;
    }

    public int HitTest(Point point, out bool hit)
    {
        Variant found = default;
        int result = Finish(((delegate* unmanaged[Stdcall]<nint, int, int, Variant*, int>)Method(Slot.HitTest))(self, point.X, point.Y, &found));
        hit = found.Type != VT_EMPTY && (found.Type != VT_DISPATCH || found.Value != 0);
        _ = VariantClear(&found);
        return result;
    }

    public int Select(int flags, int childId)
    {
        var child = new Variant(childId);
        return Finish(((delegate* unmanaged[Stdcall]<nint, int, Variant*, int>)Method(Slot.Select))(self, flags, &child));
    }

    public int DoDefaultAction(int childId)
    {
        var child = new Variant(childId);
        return Finish(((delegate* unmanaged[Stdcall]<nint, Variant*, int>)Method(Slot.DoDefaultAction))(self, &child));
    }

    public int PutValue(int childId, string value)
    {
        nint text = Marshal.StringToBSTR(value);
        int result = Call(Slot.PutValue, childId, (void*)text);
        Marshal.FreeBSTR(text);
        return result;
    }

    [DllImport("oleacc.dll")]
    private static extern int ObjectFromLresult(nint reference, in Guid id, nint wParam, out nint pointer);

    [DllImport("oleaut32.dll")]
    private static extern int VariantClear(Variant* variant);

    private int GetText(Slot slot, int childId, out string? text)
    {
        nint found = 0;
        int result = Call(slot, childId, &found);
        text = found == 0 ? null : Marshal.PtrToStringBSTR(found);
        Marshal.FreeBSTR(found);
        return result;
    }

    private int GetNumber(Slot slot, int childId, out int number)
    {
        Variant found = default;
        int result = Call(slot, childId, &found);
        number = found.Type == VT_I4 ? unchecked((int)found.Value) : 0;
        _ = VariantClear(&found);
        return result;
    }

    private int Call(Slot slot, int childId, void* argument)
    {
        var child = new Variant(childId);
        return Finish(((delegate* unmanaged[Stdcall]<nint, Variant*, void*, int>)Method(slot))(self, &child, argument));
    }

    private void* Method(Slot slot) => (*(void***)self)[(int)slot];

    /// <summary>Keeps the finalizer from releasing the object during the call that gave this result.</summary>
    private int Finish(int result)
    {
        GC.KeepAlive(this);
        return result;
    }

    /// <summary>On x64 a VARIANT that is passed by value travels as a pointer to a copy.</summary>
    [StructLayout(LayoutKind.Sequential, Size = 24)]
    private readonly struct Variant(int number)
    {
        public readonly ushort Type = VT_I4;
        public readonly long Value = number;
    }
}
