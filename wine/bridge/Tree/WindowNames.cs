using System.Runtime.CompilerServices;
using System.Text;
using DshComputer.InApp;

namespace DshComputer.Bridge;

/// <summary>The rules by which Windows names a control.</summary>
internal static class WindowNames
{
    private static readonly int WM_GETCONTROLNAME = User32.RegisterWindowMessageW("WM_GETCONTROLNAME");
    private static readonly ConditionalWeakTable<Window, string> ControlNames = [];

    public static string FromText(Window window) => window switch
    {
        { IsWinForms: true } when Accessible.Of(window) is { } accessible => accessible.Name,
        { IsChild: true } => WithoutMnemonic(window.Caption),
        _ => window.Caption,
    };

    public static string FromLabel(Window window)
    {
        if (window.IsWinForms && NameGivenByWinForms(window) is { } name)
        {
            return name;
        }

        if (window.Parent is { } parent && (parent.BaseClass is "COMBOBOX" or "COMBOBOXEX32" || SpinnerNode.Is(parent)))
        {
            return FromLabel(parent);
        }

        return WithoutMnemonic(LabelBefore(window)?.Caption ?? "");
    }

    /// <summary>The Name property of a WinForms control, or empty.</summary>
    public static string WinFormsControlName(Window window) => !window.IsWinForms ? "" : ControlNames.GetValue(window, _ =>
        FormsHost.FactOf(window, FormsFact.ControlName) as string
        ?? RemoteBuffer.QueryText(window, WM_GETCONTROLNAME, RemoteBuffer.TextCapacity, buffer => buffer.Text));

    /// <summary>"&amp;Save &amp;&amp; close" becomes "Save &amp; close".</summary>
    public static string WithoutMnemonic(string text)
    {
        var plain = new StringBuilder(text.Length);
        for (int index = 0; index < text.Length; index++)
        {
            if (text[index] != '&' || ++index < text.Length)
            {
                plain.Append(text[index]);
            }
        }

        return plain.ToString();
    }

    /// <summary>When WinForms has no name it asks Wine, which answers with the control's content. The host compares the two at one moment.</summary>
    private static string? NameGivenByWinForms(Window window) =>
        Accessible.Of(window)?.Name is { Length: > 0 } name && !(FormsHost.FactOf(window, FormsFact.NameIsText) as bool? ?? name == window.Text) ? name : null;

    private static Window? LabelBefore(Window window)
    {
        Window? previous = window.IsChild ? window.PreviousSibling : null;
        while (previous is { IsVisible: false })
        {
            previous = previous.PreviousSibling;
        }

        return previous is not null && (StaticNode.IsText(previous) || ButtonNode.IsGroupBox(previous)) ? previous : null;
    }
}
