using System;
using System.Linq;
using System.Runtime.InteropServices;
using System.Threading;
using System.Windows.Forms;
using Accessibility;

namespace DshComputer.InApp;

/// <summary>What is known of an MSAA object or of a child. The description of a control has these in order, up to its text.</summary>
internal enum FormsFact { Role, Name, Help, States, ChildCount, ControlName, NameIsText, Text, Value, Bounds, DefaultAction }

/// <summary>
/// Asks many things of a WinForms app's accessible objects at once, inside the app, as UI Automation does on Windows. From
/// outside, Wine takes some thirty requests to its server over each.
/// </summary>
internal static class FormsRequests
{
    private const int PatienceMilliseconds = 250, HeaderLength = 3;

    /// <summary>Null if the window's thread does not get to it soon. The bridge then asks from outside.</summary>
    public static object? Answer(object?[] request)
    {
        if (Control.FromHandle((nint)(int)request[2]!) is not { } control)
        {
            return null;
        }

        var finished = new ManualResetEventSlim();
        object? answer = null;
        int claimed = 0;
        bool Claim() => Interlocked.Exchange(ref claimed, 1) == 0;
        Action work = () =>
        {
            answer = Claim() ? OrNull(() => Perform((Operation)request[1]!, control, request[HeaderLength..])) : null;
            finished.Set();
        };
        if (OrNull(() => Post(control, work)) is null || (!finished.Wait(PatienceMilliseconds) && Claim()))
        {
            return null;
        }

        finished.Wait();
        return answer;
    }

    /// <summary>With this thread's context the work would get its culture too, and the app would format its numbers otherwise.</summary>
    private static IAsyncResult Post(Control control, Action work)
    {
        using (ExecutionContext.SuppressFlow())
        {
            return control.BeginInvoke(work);
        }
    }

    private static object?[] Perform(Operation operation, Control control, object?[] arguments) => operation == Operation.DescribeControls
        ? ((int[])arguments[0]!).Select(handle => Control.FromHandle((nint)handle) is { } other ? Describe(other) : null).ToArray()
        : ReadChildren(control, (int[])arguments[0]!, (FormsFact)arguments[1]!, (int)arguments[2]!, (int)arguments[3]!);

    /// <summary>Null in place of a fact that is costly, or seldom wanted of such a control.</summary>
    private static object?[] Describe(Control control)
    {
        IAccessible accessible = control.AccessibilityObject;
        object? name = Read(accessible, FormsFact.Name, 0);
        return
        [
            Read(accessible, FormsFact.Role, 0),
            name,
            Read(accessible, FormsFact.Help, 0),
            control is ButtonBase ? Read(accessible, FormsFact.States, 0) : null,
            control is Label or ToolStrip or DataGridView ? Read(accessible, FormsFact.ChildCount, 0) : null,
            control.Name,
            control is ButtonBase or Label ? null : name is string { Length: > 0 } given && given == TextOf(control),
            control is TextBox { Multiline: false, UseSystemPasswordChar: false, PasswordChar: '\0' } ? TextOf(control) : null,
        ];
    }

    /// <param name="path">The child ids that lead to the object.</param>
    private static object?[] ReadChildren(Control control, int[] path, FormsFact fact, int firstId, int count)
    {
        IAccessible accessible = path.Aggregate((IAccessible)control.AccessibilityObject, (parent, id) => GridRow(parent, id) ?? (IAccessible)parent.get_accChild(id));
        int end = firstId == 0 ? 1 : Math.Min(firstId + count, accessible.accChildCount + 1);
        return Enumerable.Range(firstId, Math.Max(end - firstId, 0)).Select(id => GridRow(accessible, id) is { } row ? Read(row, fact, 0) : Read(accessible, fact, id)).ToArray();
    }

    /// <summary>A grid finds each child by counting its visible rows from the first. Where none is hidden, the place tells the row.</summary>
    private static AccessibleObject? GridRow(IAccessible parent, int id)
    {
        if (parent is not Control.ControlAccessibleObject { Owner: DataGridView grid } || parent.GetType().Assembly != typeof(Control).Assembly)
        {
            return null;
        }

        int row = id - (grid.ColumnHeadersVisible ? 2 : 1);
        bool noneIsHidden = grid.Rows.GetRowCount(DataGridViewElementStates.Visible) == grid.Rows.Count;
        return noneIsHidden && row >= 0 && row < grid.Rows.Count ? grid.Rows[row].AccessibilityObject : null;
    }

    private static object? Read(IAccessible accessible, FormsFact fact, int id) => OrNull(() => fact switch
    {
        FormsFact.Role => accessible.get_accRole(id) as int? ?? 0,
        FormsFact.Name => accessible.get_accName(id) ?? "",
        FormsFact.Help => accessible.get_accHelp(id) ?? "",
        FormsFact.States => accessible.get_accState(id) as int? ?? 0,
        FormsFact.ChildCount => accessible.accChildCount,
        FormsFact.Value => accessible.get_accValue(id) ?? "",
        FormsFact.DefaultAction => accessible.get_accDefaultAction(id) ?? "",
        _ => Locate(accessible, id),
    });

    private static int[] Locate(IAccessible accessible, int id)
    {
        accessible.accLocation(out int x, out int y, out int width, out int height, id);
        return [x, y, width, height];
    }

    /// <summary>What the window holds. A subclass may make its Text property say something else.</summary>
    private static string TextOf(Control control)
    {
        char[] text = new char[GetWindowTextLengthW(control.Handle) + 1];
        return new string(text, 0, GetWindowTextW(control.Handle, text, text.Length));
    }

    [DllImport("user32.dll"), DefaultDllImportSearchPaths(DllImportSearchPath.System32)]
    private static extern int GetWindowTextLengthW(nint hwnd);

    [DllImport("user32.dll", CharSet = CharSet.Unicode), DefaultDllImportSearchPaths(DllImportSearchPath.System32)]
    private static extern int GetWindowTextW(nint hwnd, [Out] char[] text, int capacity);

    /// <summary>The app's own handler of exceptions must never see one that a question of ours has raised.</summary>
    private static object? OrNull(Func<object?> read)
    {
        try
        {
            return read();
        }
        catch (Exception)
        {
            return null;
        }
    }
}
