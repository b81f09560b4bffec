using System.Collections.Concurrent;
using DshComputer.InApp;

namespace DshComputer.Bridge;

/// <summary>A window of any process. There is one instance a handle, which keeps the facts that never change.</summary>
internal sealed unsafe class Window
{
    private const int GWL_STYLE = -16, GWL_ID = -12;
    private const int GA_PARENT = 1, SM_CXSCREEN = 0, SM_CYSCREEN = 1;
    private const int GW_HWNDNEXT = 2, GW_HWNDPREV = 3, GW_OWNER = 4, GW_CHILD = 5;
    private const int WS_CHILD = 0x40000000, WS_MINIMIZE = 0x20000000, WS_VISIBLE = 0x10000000, WS_DISABLED = 0x08000000;
    private const int WM_NULL = 0, WM_SETTEXT = 0x0C, WM_GETTEXT = 0x0D, WM_GETTEXTLENGTH = 0x0E;
    private const int WM_LBUTTONDOWN = 0x201, WM_LBUTTONUP = 0x202, WM_LBUTTONDBLCLK = 0x203, MK_LBUTTON = 1;
    private const int FewestPruned = 512;
    private const string WinFormsPrefix = "WindowsForms10.";

    private static readonly ConcurrentDictionary<nint, Window> Known = new();

    private static int pruneAt = FewestPruned;

    private long answeredAt;

    private Window(nint handle)
    {
        const int LongestClassName = 256;
        char* name = stackalloc char[LongestClassName];
        Handle = handle;
        ClassName = new string(name, 0, User32.GetClassNameW(handle, name, LongestClassName));
        ThreadId = User32.GetWindowThreadProcessId(handle, out int processId);
        ProcessId = processId;
        IsWinForms = ClassName.StartsWith(WinFormsPrefix, StringComparison.Ordinal);
        BaseClass = (IsWinForms ? ClassName.Split('.')[1] : ClassName).ToUpperInvariant();
    }

    public static Window Desktop { get; } = new(User32.GetDesktopWindow());

    public nint Handle { get; }

    public string ClassName { get; }

    /// <summary>In upper case, and for WinForms the system class that it wraps.</summary>
    public string BaseClass { get; }

    public bool IsWinForms { get; }

    public int ProcessId { get; }

    public int ThreadId { get; }

    public int Style => CurrentCall.Remember(this, nameof(Style), () => User32.GetWindowLongW(Handle, GWL_STYLE));

    public int ControlId => IsChild ? User32.GetWindowLongW(Handle, GWL_ID) : 0;

    public bool IsChild => HasStyle(WS_CHILD) && Parent != Desktop;

    public bool Exists => User32.IsWindow(Handle);

    public bool IsVisible => HasStyle(WS_VISIBLE) && (!IsChild || Parent?.IsVisible == true);

    public bool IsEnabled => !HasStyle(WS_DISABLED) && (!IsChild || Parent?.IsEnabled == true);

    public bool IsMinimized => HasStyle(WS_MINIMIZE) || (IsChild && Parent?.IsMinimized == true);

    public Window? Parent => CurrentCall.Remember(this, nameof(Parent), () => From(User32.GetAncestor(Handle, GA_PARENT)));

    public Window Root => IsChild ? Parent?.Root ?? this : this;

    public Window? Owner => From(User32.GetWindow(Handle, GW_OWNER));

    public Window? PreviousSibling => CurrentCall.Remember(this, nameof(PreviousSibling), () => From(User32.GetWindow(Handle, GW_HWNDPREV)));

    public Window? NextSibling => CurrentCall.Remember(this, nameof(NextSibling), () => From(User32.GetWindow(Handle, GW_HWNDNEXT)));

    public Window? FirstVisibleControl => this == Desktop ? null : From(User32.GetWindow(Handle, GW_CHILD))?.FirstVisibleFromHere;

    /// <summary>This window or a later sibling.</summary>
    public Window? FirstVisibleFromHere
    {
        get
        {
            Window? window = this;
            while (window?.HasStyle(WS_VISIBLE) == false)
            {
                window = window.NextSibling;
            }

            return window;
        }
    }

    public Rectangle Bounds => CurrentCall.Remember(this, nameof(Bounds), () =>
        User32.GetWindowRect(Handle, out NativeRect rect) ? rect.ToRectangle() : Rectangle.Empty);

    /// <summary>In screen coordinates.</summary>
    public Rectangle ClientArea => CurrentCall.Remember(this, nameof(ClientArea), () =>
    {
        Point origin = default;
        return User32.GetClientRect(Handle, out NativeRect rect) && User32.ClientToScreen(Handle, ref origin)
            ? new Rectangle(origin.X, origin.Y, rect.Right, rect.Bottom)
            : Rectangle.Empty;
    });

    /// <summary>The part of the client area that its ancestors and the screen leave to be seen.</summary>
    public Rectangle Viewport => CurrentCall.Remember(this, nameof(Viewport), () => this == Desktop
        ? new Rectangle(0, 0, Metric(SM_CXSCREEN), Metric(SM_CYSCREEN))
        : IsMinimized || !IsVisible ? Rectangle.Empty : Rectangle.Intersect(ClientArea, Parent?.Viewport ?? Rectangle.Empty));

    public string Text => CurrentCall.Remember(this, nameof(Text), () =>
    {
        if (BaseClass == "EDIT" && FormsHost.FactOf(this, FormsFact.Text) is string known)
        {
            return known;
        }

        // Most texts are short, and then one message does. Some controls give nothing where their text does not fit.
        const int Short = 512;
        string text = BaseClass == "EDIT" ? TextUpTo(Short) : "";
        return BaseClass == "EDIT" && text.Length < Short ? text : TextUpTo(Send(WM_GETTEXTLENGTH));
    });

    /// <summary>The text that the system holds for the window, which costs no message. Not the content of an edit or combo box.</summary>
    public string Caption => CurrentCall.Remember(this, nameof(Caption), () =>
    {
        const int Capacity = 4096;
        char* text = stackalloc char[Capacity];
        return new string(text, 0, User32.InternalGetWindowText(Handle, text, Capacity));
    });

    /// <summary>In z-order, topmost first.</summary>
    public IReadOnlyList<Window> VisibleChildren => CurrentCall.Remember(this, nameof(VisibleChildren), () =>
        Children().Where(child => child.HasStyle(WS_VISIBLE)).ToList());

    /// <summary>The window that keeps when this one's thread last answered.</summary>
    private Window Spokesman => Root.ThreadId == ThreadId ? Root : this;

    public static Window? From(nint handle)
    {
        if (handle == 0)
        {
            return null;
        }

        if (handle == Desktop.Handle)
        {
            return Desktop;
        }

        if (Known.TryGetValue(handle, out Window? known))
        {
            return known;
        }

        if (Known.Count >= pruneAt)
        {
            foreach (Window destroyed in Known.Values.Where(window => !window.Exists))
            {
                Known.TryRemove(destroyed.Handle, out _);
            }

            pruneAt = Math.Max(FewestPruned, 2 * Known.Count);
        }

        var created = new Window(handle);
        return created.ThreadId == 0 ? null : Known.GetOrAdd(handle, created);
    }

    /// <summary>Wine looks through the registry each time that it is asked for a metric.</summary>
    public static int Metric(int index) => RecentFacts.Recall(Desktop, (nameof(Metric), index), () => User32.GetSystemMetrics(index));

    public static nint MakeParam(int low, int high) => (high << 16) | (low & 0xFFFF);

    public bool HasStyle(int style) => (Style & style) == style;

    public Rectangle ToScreen(NativeRect clientRect)
    {
        Rectangle rect = clientRect.ToRectangle();
        rect.Offset(ClientArea.Location);
        return rect;
    }

    public int Send(int message, nint wParam = 0, nint lParam = 0) => unchecked((int)SendForHandle(message, wParam, lParam));

    /// <summary>A read asks each question once. One with an lParam is left out, since its answer may be written there.</summary>
    public nint SendForHandle(int message, nint wParam = 0, nint lParam = 0) => lParam == 0
        ? CurrentCall.Remember((this, message, wParam), nameof(Send), () => SendWithin(CurrentCall.RemainingMilliseconds, message, wParam, 0))
        : SendWithin(CurrentCall.RemainingMilliseconds, message, wParam, lParam);

    /// <summary>Throws unless the window's thread answers in time.</summary>
    public void Ping(int timeout)
    {
        SendWithin(timeout, WM_NULL, 0, 0);
        Spokesman.answeredAt = Environment.TickCount64;
    }

    /// <summary>Spares the many calls of one walk a round trip each.</summary>
    public void PingUnlessJustAnswered(int timeout)
    {
        const int MomentMilliseconds = 30;
        if (Environment.TickCount64 - Spokesman.answeredAt > MomentMilliseconds)
        {
            Ping(timeout);
        }
    }

    public void Post(int message, nint wParam = 0, nint lParam = 0)
    {
        CurrentCall.ThrowIfExpired();
        if (!User32.PostMessageW(Handle, message, wParam, lParam))
        {
            throw Errors.NotAvailable();
        }
    }

    public void SetText(string text)
    {
        fixed (char* buffer = text)
        {
            Send(WM_SETTEXT, 0, (nint)buffer);
        }
    }

    /// <summary>Clicks the middle of a screen rectangle by message, which leaves the pointer where it is.</summary>
    public void PostClick(Rectangle target, bool twice = false)
    {
        Point origin = ClientArea.Location;
        nint position = MakeParam(target.X + (target.Width / 2) - origin.X, target.Y + (target.Height / 2) - origin.Y);
        Post(WM_LBUTTONDOWN, MK_LBUTTON, position);
        Post(WM_LBUTTONUP, 0, position);
        if (twice)
        {
            Post(WM_LBUTTONDBLCLK, MK_LBUTTON, position);
            Post(WM_LBUTTONUP, 0, position);
        }
    }

    private string TextUpTo(int length)
    {
        char[] text = new char[length + 1];
        fixed (char* buffer = text)
        {
            return length == 0 ? "" : new string(text, 0, Math.Clamp(Send(WM_GETTEXT, text.Length, (nint)buffer), 0, length));
        }
    }

    private nint SendWithin(int timeout, int message, nint wParam, nint lParam) =>
        User32.SendMessageTimeoutW(Handle, message, wParam, lParam, 0, timeout, out nint result) != 0
            ? result
            : throw (Exists ? Errors.Timeout() : Errors.NotAvailable());

    private List<Window> Children()
    {
        List<Window> children = [.. ChildHandles().Select(From).OfType<Window>()];
        for (int position = 0; position < children.Count; position++)
        {
            CurrentCall.Supply(children[position], nameof(Parent), this);
            CurrentCall.Supply(children[position], nameof(PreviousSibling), position > 0 ? children[position - 1] : null);
            CurrentCall.Supply(children[position], nameof(NextSibling), children.ElementAtOrDefault(position + 1));
        }

        return children;
    }

    private List<nint> ChildHandles()
    {
        List<nint> handles = [];
        if (this == Desktop)
        {
            // One snapshot, since top-level windows change places all the time.
            User32.EnumWindows((handle, _) => { handles.Add(handle); return true; }, 0);
            return handles;
        }

        for (nint child = User32.GetWindow(Handle, GW_CHILD); child != 0; child = User32.GetWindow(child, GW_HWNDNEXT))
        {
            CurrentCall.ThrowIfExpired();
            handles.Add(child);
        }

        return handles;
    }
}
