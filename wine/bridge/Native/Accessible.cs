using System.Runtime.CompilerServices;
using System.Threading;
using DshComputer.InApp;

namespace DshComputer.Bridge;

/// <summary>An MSAA object, or one of its children addressed by id, which saves marshalling an object for it.</summary>
internal sealed class Accessible
{
    private const int WM_GETOBJECT = 0x3D, OBJID_CLIENT = -4, CHILDID_SELF = 0;

    private static readonly ConditionalWeakTable<Window, Accessible> OfWindows = [];

    private readonly Window window;
    private readonly int[]? path;
    private readonly Lazy<AccessibleProxy> proxy;
    private readonly int childId;
    private Role? role;

    /// <param name="path">The child ids that lead to the object from its window's, if it is known by its place.</param>
    private Accessible(Window window, int[]? path, Lazy<AccessibleProxy> proxy, int childId = CHILDID_SELF)
    {
        this.window = window;
        this.path = path;
        this.proxy = proxy;
        this.childId = childId;
    }

    public string Name => CurrentCall.Remember(this, nameof(Name), () =>
        FromHost(FormsFact.Name) as string ?? Checked(Target.GetName(childId, out string? name), name) ?? "");

    public string Value => CurrentCall.Remember(this, nameof(Value), () =>
        FromHost(FormsFact.Value) as string ?? Checked(Target.GetValue(childId, out string? value), value) ?? "");

    public string Help => FromHost(FormsFact.Help) as string ?? Checked(Target.GetHelp(childId, out string? help), help) ?? "";

    public string DefaultAction => FromHost(FormsFact.DefaultAction) as string ?? Checked(Target.GetDefaultAction(childId, out string? action), action) ?? "";

    public Role Role => role ??= (Role)(FromHost(FormsFact.Role) as int? ?? Checked(Target.GetRole(childId, out int value), value));

    public States States => CurrentCall.Remember(this, nameof(States), () =>
        (States)(FromHost(FormsFact.States) as int? ?? Checked(Target.GetState(childId, out int value), value)));

    public Rectangle Bounds => CurrentCall.Remember(this, nameof(Bounds), () => FromHost(FormsFact.Bounds) is int[] box
        ? new Rectangle(box[0], box[1], box[2], box[3])
        : Checked(Target.GetLocation(childId, out Rectangle bounds), bounds));

    public int ChildCount => childId != CHILDID_SELF ? 0 : CurrentCall.Remember(this, nameof(ChildCount), () =>
        FromHost(FormsFact.ChildCount) as int? ?? Checked(Target.GetChildCount(out int count), count));

    private AccessibleProxy Target => proxy.Value;

    /// <summary>The object that the window itself supplies, or null. Wine's stock objects know nothing of use.</summary>
    public static Accessible? Of(Window window)
    {
        if (OfWindows.TryGetValue(window, out Accessible? known))
        {
            return known;
        }

        AccessibleProxy? Ask() => window.SendForHandle(WM_GETOBJECT, 0, OBJID_CLIENT) is > 0 and var reference ? AccessibleProxy.FromAnswer(reference) : null;
        Lazy<AccessibleProxy>? proxy = FormsHost.FactOf(window, FormsFact.Role) is not null ? WhenNeeded(Ask) : Ask() is { } found ? new(found) : null;
        return proxy is null ? null : OfWindows.GetValue(window, _ => new Accessible(window, [], proxy));
    }

    public Accessible Child(int index) => CurrentCall.Remember((this, index), nameof(Child), () => new Accessible(window, path, proxy, index + 1));

    /// <summary>The child as an object of its own, which it must be to have children.</summary>
    public Accessible? ChildObject(int index) => ProxyOfChild(index) is { } found ? new Accessible(window, null, new(found)) : null;

    /// <summary>The same for one call, at no cost, where the host in the app answers.</summary>
    public Accessible? ChildByPlace(int index) => path is not null && FormsHost.FactOf(window, FormsFact.Role) is not null
        ? new Accessible(window, [.. path, index + 1], WhenNeeded(() => ProxyOfChild(index)))
        : null;

    /// <summary>The control type that an object of its own gives to UIA, where its role does not tell. Costly.</summary>
    public ControlType? ProvidedType() =>
        Checked(Target.GetProviderNumber((int)PropertyId.ControlType, out int type), type) is not 0 and var given ? (ControlType)given : null;

    public bool Claims(Point point) => Checked(Target.HitTest(point, out bool hit), hit);

    public void DoDefaultAction() => Act(() => Target.DoDefaultAction(childId));

    public void Select(SelectionRequest request) => Act(() => Target.Select((int)request, childId));

    public void SetValue(string value) => Act(() => Target.PutValue(childId, value));

    /// <summary>Marshalling an object is costly, and most are only read, which the host does.</summary>
    private static Lazy<AccessibleProxy> WhenNeeded(Func<AccessibleProxy?> fetch) =>
        new(() => fetch() ?? throw Errors.NotAvailable(), LazyThreadSafetyMode.PublicationOnly);

    private AccessibleProxy? ProxyOfChild(int index) => Checked(Target.GetChild(index + 1, out AccessibleProxy? child), child);

    private object? FromHost(FormsFact fact) => path is null ? null : FormsHost.FactOf(window, path, childId, fact);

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
