using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Windows.Automation;
using System.Windows.Automation.Peers;
using System.Windows.Automation.Provider;
using System.Windows.Interop;
using System.Windows.Media;

namespace DshComputer.InApp;

/// <summary>Gets WPF's providers, and calls them as the UI Automation core does.</summary>
internal static class Providers
{
    private const BindingFlags Hidden = BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

    // The first two are what WPF does for WM_GETOBJECT, before it hands the provider to the core.
    private static readonly MethodInfo EnsurePeer = typeof(HwndTarget).GetMethod("EnsureAutomationPeer", Hidden, null, [typeof(Visual), typeof(IntPtr)], null)!;
    private static readonly MethodInfo ProviderFromPeer = typeof(AutomationPeer).GetMethod("ProviderFromPeer", Hidden)!;
    private static readonly MethodInfo PeerOfProxy = typeof(AutomationPeer).Assembly.GetType("MS.Internal.Automation.ElementProxy")!.GetMethod("get_Peer", Hidden)!;
    private static readonly MethodInfo HwndOfPeer = typeof(AutomationPeer).GetMethod("get_Hwnd", Hidden)!;
    private static readonly ConcurrentDictionary<(Type, string), MethodInfo?> Methods = new();

    public static IRawElementProviderFragmentRoot RootOf(HwndSource source)
    {
        object? peer = source.RootVisual is { } visual ? Invoke(EnsurePeer, null, visual, source.Handle) : null;
        return (peer is null ? null : Invoke(ProviderFromPeer, peer, peer)) as IRawElementProviderFragmentRoot ?? throw new ElementNotAvailableException();
    }

    /// <summary>In the control view, an element that is no control gives way to its own children.</summary>
    public static IEnumerable<IRawElementProviderFragment> ChildrenOf(IRawElementProviderFragment parent, bool raw)
    {
        List<IRawElementProviderFragment> children = [];
        for (IRawElementProviderFragment? child = parent.Navigate(NavigateDirection.FirstChild); child is not null; child = child.Navigate(NavigateDirection.NextSibling))
        {
            // What is not a peer's stands for a hosted window, which the bridge lists by itself.
            if (PeerOfProxy.DeclaringType!.IsInstanceOfType(child))
            {
                children.Add(child);
            }
        }

        return children.SelectMany(child => raw || IsControl(child) ? [child] : ChildrenOf(child, raw));
    }

    public static object? ParentOf(IRawElementProviderFragment element) => InControlView(element.Navigate(NavigateDirection.Parent));

    /// <summary>The element or its nearest ancestor that is a control. For a root it gives the window's handle.</summary>
    public static object? InControlView(IRawElementProviderFragment? element) => element switch
    {
        null => null,
        _ when element.Navigate(NavigateDirection.Parent) is null =>
            Invoke(PeerOfProxy, element) is { } peer ? (int)(nint)Invoke(HwndOfPeer, peer)! : throw new ElementNotAvailableException(),
        _ => IsControl(element) ? element : ParentOf(element),
    };

    /// <summary>A provider that fails to give a pattern does not have it, as a closed combo box has no Scroll.</summary>
    public static object? PatternOf(IRawElementProviderSimple element, int patternId)
    {
        try
        {
            return element.GetPatternProvider(patternId);
        }
        catch (Exception error) when (error is not ElementNotAvailableException)
        {
            return null;
        }
    }

    /// <summary>Calls the method of this name in one of the object's provider interfaces.</summary>
    public static object? Call(object target, string name, params object?[] arguments)
    {
        MethodInfo method = Methods.GetOrAdd((target.GetType(), name), key => key.Item1.GetInterfaces()
            .Where(contract => contract.Namespace == typeof(IInvokeProvider).Namespace)
            .Select(contract => contract.GetMethod(key.Item2))
            .FirstOrDefault(found => found is not null)) ?? throw new NotImplementedException(name);
        return Invoke(method, target, arguments);
    }

    private static bool IsControl(IRawElementProviderSimple element) => element.GetPropertyValue(AutomationElementIdentifiers.IsControlElementProperty.Id) is not false;

    private static object? Invoke(MethodInfo method, object? target, params object?[] arguments) =>
        method.Invoke(target, BindingFlags.DoNotWrapExceptions, null, arguments, null);
}
