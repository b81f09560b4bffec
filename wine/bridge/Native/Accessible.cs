using System.Runtime.CompilerServices;

namespace DshComputer.Bridge;

/// <summary>An MSAA object, or one of its children addressed by id, which saves marshalling an object for it.</summary>
internal sealed class Accessible
{
    private const int WM_GETOBJECT = 0x3D, OBJID_CLIENT = -4, CHILDID_SELF = 0;

    private static readonly ConditionalWeakTable<Window, Accessible> OfWindows = [];

    private readonly AccessibleProxy target;
    private readonly int childId;
    private Role? role;

    private Accessible(AccessibleProxy target, int childId)
    {
        this.target = target;
        this.childId = childId;
    }

    public string Name => CurrentCall.Remember(this, nameof(Name), () => Checked(target.GetName(childId, out string? name), name) ?? "");

    public string Value => CurrentCall.Remember(this, nameof(Value), () => Checked(target.GetValue(childId, out string? value), value) ?? "");

    public string Help => Checked(target.GetHelp(childId, out string? help), help) ?? "";

    public string DefaultAction => Checked(target.GetDefaultAction(childId, out string? action), action) ?? "";

    public Role Role => role ??= (Role)Checked(target.GetRole(childId, out int value), value);

    public States States => CurrentCall.Remember(this, nameof(States), () =>
        (States)Checked(target.GetState(childId, out int value), value));

    public Rectangle Bounds => CurrentCall.Remember(this, nameof(Bounds), () =>
        Checked(target.GetLocation(childId, out Rectangle bounds), bounds));

    public int ChildCount => childId != CHILDID_SELF ? 0 : CurrentCall.Remember(this, nameof(ChildCount), () =>
        Checked(target.GetChildCount(out int count), count));

    /// <summary>The object that the window itself supplies, or null. Wine's stock objects know nothing of use.</summary>
    public static Accessible? Of(Window window)
    {
        if (OfWindows.TryGetValue(window, out Accessible? known))
        {
            return known;
        }

        nint reference = window.SendForHandle(WM_GETOBJECT, 0, OBJID_CLIENT);
        return reference > 0 && AccessibleProxy.FromAnswer(reference) is { } target
            ? OfWindows.GetValue(window, _ => new Accessible(target, CHILDID_SELF))
            : null;
    }

    public Accessible Child(int index) => CurrentCall.Remember((this, index), nameof(Child), () => new Accessible(target, index + 1));

    /// <summary>The child as an object of its own, which it must be to have children.</summary>
    public Accessible? ChildObject(int index) =>
        Checked(target.GetChild(index + 1, out AccessibleProxy? child), child) is { } found ? new Accessible(found, CHILDID_SELF) : null;

    /// <summary>The control type that an object of its own gives to UIA, where its role does not tell. Costly.</summary>
    public ControlType? ProvidedType() =>
        Checked(target.GetProviderNumber((int)PropertyId.ControlType, out int type), type) is not 0 and var given ? (ControlType)given : null;

    public bool Claims(Point point) => Checked(target.HitTest(point, out bool hit), hit);

    public void DoDefaultAction() => Act(() => target.DoDefaultAction(childId));

    public void Select(SelectionRequest request) => Act(() => target.Select((int)request, childId));

    public void SetValue(string value) => Act(() => target.PutValue(childId, value));

    private static void Act(Func<int> action)
    {
        CurrentCall.ThrowIfExpired();
        int result = action();
        if (result < 0)
        {
            throw IsDisconnection(result) ? Errors.NotAvailable() : Errors.From(result);
        }
    }

    /// <summary>A refused property is an empty one, as in the MSAA proxy of Windows.</summary>
    private static T? Checked<T>(int result, T value)
    {
        CurrentCall.ThrowIfExpired();
        return result >= 0 ? value : IsDisconnection(result) ? throw Errors.NotAvailable() : default;
    }

    private static bool IsDisconnection(int result) => (uint)result
        is (>= 0x80010000 and <= 0x8001FFFF) // RPC_E_*
        or (>= 0x800706A4 and <= 0x800706FF) // RPC_S_*
        or 0x800401FD; // CO_E_OBJNOTCONNECTED
}
